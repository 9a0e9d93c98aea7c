//! The names of keys, and what the footer says they do.

/// A key that is shown by its name, and not by a character or an arrow.
#[derive(Clone, Copy)]
pub enum KeyName {
    Enter,
    Space,
    Escape,
    Home,
    End,
    Delete,
}

names!(KeyName {
    KeyName::Enter => { En "Enter" Fr "Entrée" }
    KeyName::Space => { En "Space" Fr "Espace" }
    KeyName::Escape => { En "Esc" Fr "Échap" }
    KeyName::Home => { En "Home" Fr "Début" }
    KeyName::End => { En "End" Fr "Fin" }
    KeyName::Delete => { En "Del" Fr "Suppr" }
});

sentences! {
    terminal_too_small(needed_columns: u16, needed_rows: u16, columns: u16, rows: u16) {
        En "Joute needs {needed_columns}×{needed_rows}. This terminal is {columns}×{rows}: enlarge it, \
            or press Q to quit."
        Fr "Joute a besoin de {needed_columns}×{needed_rows}. Ce terminal fait {columns}×{rows} : \
            agrandissez-le, ou tapez Q pour quitter."
    }
    keys_heading() { En "Keys" Fr "Touches" }
    more_below() { En "more ↓" Fr "la suite ↓" }

    // The footer shows each of these beside a key, as in "Enter open" or "←→ turn".
    footer_choose() { En "choose" Fr "choisir" }
    footer_change() { En "change" Fr "changer" }
    footer_open() { En "open" Fr "ouvrir" }
    footer_confirm() { En "confirm" Fr "valider" }
    footer_start() { En "start" Fr "commencer" }
    footer_act() { En "act" Fr "jouer" }
    footer_page() { En "page" Fr "page" }
    footer_scroll() { En "scroll" Fr "défiler" }
    footer_first_or_last() { En "first, last" Fr "aux extrémités" }
    footer_log() { En "log" Fr "journal" }
    footer_turn() { En "turn" Fr "tour" }
    footer_notable_moments() { En "key moments" Fr "temps forts" }
    footer_retry() { En "retry here" Fr "rejouer" }
    footer_games() { En "games" Fr "parties" }
    footer_help() { En "help" Fr "aide" }
    footer_back() { En "back" Fr "retour" }
}
