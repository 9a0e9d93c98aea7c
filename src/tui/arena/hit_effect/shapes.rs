//! The pictures that are shown during a hit. They face right here, and are mirrored for the foe.

/// The rows of a picture, from the top.
pub type Shape = &'static [&'static str];

pub const SWORD_SLASH: Shape = &[
    r"`\.",
    r" `\\.",
    r"   `\\.",
    r"     `\\.",
    r"       `\\.",
    r"         `\.",
];
pub const CROSSED_SLASHES: Shape = &[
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
pub const RETURNING_ARROW: Shape = &[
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
pub const SHELL_PLATES: Shape = &[
    r"__",
    r"\_\_",
    r" \_\_\",
    r" [_][_]",
    r" [_][_]",
    r" [_][_]",
    r" /_/_/",
    r"/_/",
];
pub const SPEED_LINES: Shape = &[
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
pub const MAGIC_BOLT: Shape = &[r"- -=*"];
pub const SMALL_HIT: Shape = &[r"-*-"];
pub const DEBRIS: Shape = &[
    r"o . o",
    r"_\|/_",
];
