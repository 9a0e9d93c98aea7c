//! The names of keys, and what the footer says they do.

/// A key that is shown by its name, and not by a character or an arrow.
#[derive(Clone, Copy)]
pub enum Key {
    Enter,
    Space,
    Escape,
    Home,
    End,
    Delete,
}

names!(Key {
    Key::Enter => { En "Enter" Fr "Entrée" }
    Key::Space => { En "Space" Fr "Espace" }
    Key::Escape => { En "Esc" Fr "Échap" }
    Key::Home => { En "Home" Fr "Début" }
    Key::End => { En "End" Fr "Fin" }
    Key::Delete => { En "Del" Fr "Suppr" }
});

sentences! {
    too_small(needed_columns: u16, needed_rows: u16, columns: u16, rows: u16) {
        En "Joute needs {needed_columns}×{needed_rows}. This terminal is {columns}×{rows}: enlarge it, \
            or press Q to quit."
        Fr "Joute a besoin de {needed_columns}×{needed_rows}. Ce terminal fait {columns}×{rows} : \
            agrandissez-le, ou tapez Q pour quitter."
    }
    keys() { En "Keys" Fr "Touches" }
    to_choose() { En "choose" Fr "choisir" }
    to_change() { En "change" Fr "changer" }
    to_open() { En "open" Fr "ouvrir" }
    to_confirm() { En "confirm" Fr "valider" }
    to_begin() { En "start" Fr "commencer" }
    to_act() { En "act" Fr "jouer" }
    to_turn_the_page() { En "page" Fr "page" }
    to_scroll() { En "scroll" Fr "défiler" }
    more_below() { En "more ↓" Fr "la suite ↓" }
    to_ends() { En "first, last" Fr "aux extrémités" }
    to_log() { En "log" Fr "journal" }
    to_turn() { En "turn" Fr "tour" }
    to_highlight() { En "key moments" Fr "temps forts" }
    to_retry() { En "retry here" Fr "rejouer" }
    to_games() { En "games" Fr "parties" }
    to_help() { En "help" Fr "aide" }
    to_go_back() { En "back" Fr "retour" }
}
