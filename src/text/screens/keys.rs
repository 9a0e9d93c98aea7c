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
    choose_key_label() { En "choose" Fr "choisir" }
    change_key_label() { En "change" Fr "changer" }
    open_key_label() { En "open" Fr "ouvrir" }
    confirm_key_label() { En "confirm" Fr "valider" }
    start_key_label() { En "start" Fr "commencer" }
    act_key_label() { En "act" Fr "jouer" }
    page_key_label() { En "page" Fr "page" }
    scroll_key_label() { En "scroll" Fr "défiler" }
    first_or_last_key_label() { En "first, last" Fr "aux extrémités" }
    log_key_label() { En "log" Fr "journal" }
    turn_key_label() { En "turn" Fr "tour" }
    notable_moments_key_label() { En "key moments" Fr "temps forts" }
    retry_key_label() { En "retry here" Fr "rejouer" }
    games_key_label() { En "games" Fr "parties" }
    help_key_label() { En "help" Fr "aide" }
    back_key_label() { En "back" Fr "retour" }
}
