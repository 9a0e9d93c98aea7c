//! The pictures that flourishes are made of. Like sprites, they face right and are mirrored for the foe.

pub type Shape = &'static [&'static str];

pub const CUT: Shape = &[
    r"`\.",
    r" `\\.",
    r"   `\\.",
    r"     `\\.",
    r"       `\\.",
    r"         `\.",
];
pub const CROSS: Shape = &[
    r"`.     .'",
    r"  `. .'",
    r"    X",
    r"  .' `.",
    r".'     `.",
];
pub const CLAWS: Shape = &[
    r"\  \  \",
    r" \\ \\ \\",
    r"  \\ \\ \\",
    r"    \  \  \",
];
pub const STAR: Shape = &[
    r" \ | /",
    r"-- * --",
    r" / | \",
];
pub const FIREBALL: Shape = &[
    r"  - ~=.@@.",
    r"~ -=~(@##@)",
    r"  - ~=`@@'",
];
pub const BLAST: Shape = &[
    r"  \ .-^-. /",
    r" .-( @#@ )-.",
    r"(  @#####@  )",
    r" `-( @#@ )-'",
    r"  / `-v-' \",
];
pub const SHIELD: Shape = &[
    r"\\",
    r" \\",
    r"  ))",
    r"  ))",
    r"  ))",
    r" //",
    r"//",
];
pub const REBOUND: Shape = &[
    r" .--<<",
    r"(",
    r" `======>>",
];
pub const DIE: Shape = &[
    r" .---.",
    r"-|o o|>",
    r" `---'",
];
pub const SPIKES: Shape = &[
    r"==>",
    r"",
    r" ====>",
    r"",
    r"==>",
];
pub const FLASK: Shape = &[
    r" _H_",
    r"(~~~)",
];
pub const SPLASH: Shape = &[
    r"o  .  o",
    r" \ ! /",
    r"~ (^) ~",
];
pub const WEIGHT: Shape = &[
    r" | | | | |",
    r"\#########/",
    r"  \#####/",
    r"    \#/",
];
pub const PLATES: Shape = &[
    r"__",
    r"\_\_",
    r" \_\_\",
    r" [_][_]",
    r" [_][_]",
    r" [_][_]",
    r" /_/_/",
    r"/_/",
];
pub const DASH: Shape = &[
    r"  -- ---== >>",
    r"--- --=====  >>>",
    r"  -- ---== >>",
];
pub const NEEDLE: Shape = &[r">>>-----------------=>"];
pub const UPPER_FANGS: Shape = &[
    r".-v-v-v-.",
    r" V     V",
];
pub const LOWER_FANGS: Shape = &[
    r" A     A",
    r"`-^-^-^-'",
];
pub const THORN: Shape = &[
    r" A",
    r"<|",
    r" |>",
    r"/|\",
];
pub const EYE: Shape = &[
    r" .-^-.",
    r"< (@) >",
    r" `-v-'",
];
