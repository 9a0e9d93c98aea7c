//! The text of the manual page, apart from the text that it shares with `--help`.

sentences! {
    // The line of `--help` for the subcommand that prints the page.
    help_manual() {
        En "Print the manual page, in roff"
        Fr "Générer la page de manuel, au format roff"
    }

    name_heading() { En "Name" Fr "Nom" }
    synopsis_heading() { En "Synopsis" Fr "Synopsis" }
    description_heading() { En "Description" Fr "Description" }
    environment_heading() { En "Environment" Fr "Environnement" }
    files_heading() { En "Files" Fr "Fichiers" }
    exit_status_heading() { En "Exit status" Fr "Code de retour" }
    manual_summary() {
        En "duels against monsters and dragons, in the terminal"
        Fr "duels contre monstres et dragons, dans le terminal"
    }
    manual_description() {
        En "The arrows and Enter reach everything, ? shows the keys and the rules, Esc goes back \
            and Q quits. Every game is saved as you play. The full screen needs 80 columns and \
            24 rows; without a terminal, Joute plays in sentences."
        Fr "Les flèches et Entrée suffisent pour tout faire ; la touche ? affiche les raccourcis \
            et les règles, Échap revient en arrière et Q quitte. Chaque partie est enregistrée au \
            fil du jeu. Le plein écran demande 80 colonnes et 24 lignes ; sans terminal, Joute se \
            joue en texte simple."
    }

    // Each of these follows the name of an environment variable.
    manual_joute_home_variable() {
        En "One folder for the games and the settings, instead of those below"
        Fr "Un dossier unique pour les parties et les réglages, à la place de ceux ci-dessous"
    }
    manual_locale_variables() {
        En "The language, unless a flag or a setting says otherwise"
        Fr "La langue, sauf si une option ou un réglage en décide autrement"
    }
    manual_no_color_variable() { En "If set, no colour is used" Fr "Si elle est définie, aucune couleur" }

    // Each of these follows a path.
    manual_games_folder() {
        En "The games, on Linux (follows XDG_DATA_HOME)"
        Fr "Les parties, sous Linux (selon XDG_DATA_HOME)"
    }
    manual_settings_file() {
        En "The settings, on Linux (follows XDG_CONFIG_HOME)"
        Fr "Les réglages, sous Linux (selon XDG_CONFIG_HOME)"
    }
    manual_macos_folder() { En "Both, on macOS" Fr "Les deux, sous macOS" }

    // Each of these follows an exit status: 0, 1, 2 and "128 + n".
    manual_exit_success() { En "Done" Fr "Tout s'est bien passé" }
    manual_exit_failure() {
        En "A failure, explained on standard error"
        Fr "Un échec, expliqué sur la sortie d'erreur"
    }
    manual_exit_wrong_usage() { En "Wrong usage" Fr "Des arguments incorrects" }
    manual_exit_signal() { En "Stopped by signal n" Fr "Un arrêt par le signal n" }
}
