//! The words of the command line: help, usage errors, and what `odds` and `simulate` print.

use crate::rules::GameKind;
use crate::text::locale::untrusted::Untrusted;
use crate::text::{Count, PreciseChance};

sentences! {
    // The opening line and the headings of `--help`.
    program_description() {
        En "Five turn-based duels, with exact odds. With no command, opens the menu."
        Fr "Cinq duels au tour par tour, aux probabilités exactes. Sans commande : menu."
    }
    usage_heading() { En "Usage:" Fr "Usage :" }
    commands_heading() { En "Commands:" Fr "Commandes :" }
    arguments_heading() { En "Arguments:" Fr "Arguments :" }
    options_heading() { En "Options:" Fr "Options :" }
    examples_heading() { En "Examples:" Fr "Exemples :" }

    // The words that stand for an argument's value in `--help`.
    command_placeholder() { En "Command" Fr "Commande" }
    id_or_file_placeholder() { En "Id|file" Fr "Id|fichier" }
    code_placeholder() { En "Code" Fr "Code" }
    level_placeholder() { En "Level" Fr "Niveau" }
    policy_placeholder() { En "Policy" Fr "Stratégie" }
    shell_placeholder() { En "Shell" Fr "Shell" }
    speed_placeholder() { En "Speed" Fr "Vitesse" }

    // The line of `--help` for each subcommand.
    help_play() { En "Start a game" Fr "Commencer une partie" }
    help_resume() {
        En "Continue the latest unfinished game"
        Fr "Reprendre la dernière partie en cours"
    }
    help_daily() { En "Play today's duel or quest" Fr "Jouer au duel ou à la quête du jour" }
    help_history() {
        En "List your games, newest first"
        Fr "Lister vos parties, les plus récentes d'abord"
    }
    help_replay() { En "Watch a game again" Fr "Revoir une partie" }
    help_review() {
        En "Print the review of a finished game, and its lesson"
        Fr "Afficher l'analyse d'une partie terminée, et sa leçon"
    }
    help_retry() {
        En "Try a finished game again from a turn, as practice"
        Fr "Rejouer une partie terminée à partir d'un tour, pour s'entraîner"
    }
    help_challenge_a_friend() {
        En "Print a finished game's code, to challenge a friend"
        Fr "Afficher le code d'une partie terminée, pour défier un ami"
    }
    help_accept() {
        En "Play a friend's game on the same dice, then compare"
        Fr "Jouer la partie d'un ami avec les mêmes dés, puis comparer"
    }
    help_odds() {
        En "Print the exact chance of winning with best play"
        Fr "Afficher les chances exactes de gagner en jouant au mieux"
    }
    help_simulate() {
        En "Play many games and count the wins"
        Fr "Jouer de nombreuses parties et compter les victoires"
    }
    help_completions() {
        En "Print a completion script for a shell"
        Fr "Générer un script de complétion pour un shell"
    }

    // The line of `--help` for each argument and option.
    help_code() {
        En "Your friend's code, in one piece or several"
        Fr "Le code de votre ami, en un ou plusieurs morceaux"
    }
    help_dragon() { En "In the Joust: the dragon" Fr "Dans la Joute : le dragon" }
    help_side() {
        En "In the Joust: what you play. With both, two people share the keyboard"
        Fr "Dans la Joute : votre camp. Avec both, on joue à deux au même clavier"
    }
    help_rival() { En "In the Joust: how well the computer plays" Fr "Dans la Joute : le niveau de l'ordinateur" }
    help_game() { En "The game" Fr "Le jeu" }
    help_command() { En "The command to explain" Fr "La commande à expliquer" }
    help_shell() { En "The shell" Fr "Le shell" }
    help_id() {
        En "A game other than the latest, by its id in the history"
        Fr "Une autre partie que la dernière, par son identifiant dans l'historique"
    }
    help_id_or_file() {
        En "An id from the history, or a record's file"
        Fr "Un identifiant de l'historique, ou le fichier d'une partie"
    }
    help_turn() {
        En "The first turn to play again (default: 1; 0 is the very start)"
        Fr "Le premier tour à rejouer (par défaut : 1 ; 0 pour le tout début)"
    }
    help_difficulty() {
        En "For all but monsters (default: normal)"
        Fr "Sauf pour monsters (par défaut : normal)"
    }
    help_class() {
        En "For all but monsters; none is for dragon only (default: knight)"
        Fr "Sauf pour monsters ; none est réservé à dragon (par défaut : knight)"
    }
    help_draft() {
        En "For monsters: pick among three champions"
        Fr "Pour monsters : choisir parmi trois champions"
    }
    help_seed() { En "The same number gives the same dice" Fr "Le tirage : même nombre, mêmes dés" }
    help_map_seed() { En "For quest: the seed of the map" Fr "Pour quest : le tirage de la carte" }
    help_stage() {
        En "For a quest: start at this stage's doors"
        Fr "Pour une quête : repartir des portes de cette étape"
    }
    help_hero_hp() { En "For dragon: the hero's HP" Fr "Pour dragon : les PV du héros" }
    help_dragon_hp() { En "For dragon: the dragon's HP" Fr "Pour dragon : les PV du dragon" }
    help_strength() {
        En "For monsters: the champion's strength"
        Fr "Pour monsters : la force du champion"
    }
    help_intelligence() {
        En "For monsters: the champion's intelligence"
        Fr "Pour monsters : l'intelligence du champion"
    }
    help_game_count(default: u64) {
        En "How many games (default: {default})"
        Fr "Le nombre de parties (par défaut : {default})"
    }
    help_policy() {
        En "Who chooses (default: coach). For tactics and quest, apprentice plays by the rule of thumb"
        Fr "Qui choisit (par défaut : coach). Pour tactics et quest, apprentice suit la règle simple"
    }
    help_lang() { En "The language" Fr "La langue" }
    help_speed() { En "The speed of animation" Fr "La vitesse des animations" }
    help_ascii() { En "Write nothing but ASCII" Fr "N'écrire que de l'ASCII" }
    help_plain() {
        En "Play in sentences, for screen readers and pipes"
        Fr "Jouer en texte simple (lecteurs d'écran, redirections)"
    }
    help_json() {
        En "Read words and write JSON, for scripts"
        Fr "Lire des mots et écrire du JSON, pour les scripts"
    }
    help_help() { En "Print help" Fr "Afficher l'aide" }
    help_version() { En "Print the version" Fr "Afficher la version" }

    // Usage errors.
    simulation_needs_a_side() {
        En "a simulation plays one side against a rival: use --side hero or --side dragon."
        Fr "une simulation joue un seul camp, contre un rival : indiquez --side hero ou --side dragon."
    }
    quest_needs_a_seed() {
        En "A quest needs --seed N here: its odds depend on its map, and the seed draws the map."
        Fr "Il faut ici --seed N : les chances d'une quête dépendent de sa carte, que ce nombre \
            détermine."
    }
    no_such_stage(last_stage: u8) {
        En "That quest ends at stage {last_stage}."
        Fr "Cette quête se termine à l'étape {last_stage}."
    }
    where_to_get_help() { En "For help: joute --help" Fr "Pour obtenir de l'aide : joute --help" }
    invalid_value(value: Untrusted, argument: &str, expected: String) {
        En "\"{value}\" is not valid for {argument}. Expected {expected}."
        Fr "« {value} » ne convient pas pour {argument}. Il faut {expected}."
    }
    missing_argument(argument: Untrusted) { En "Missing: {argument}." Fr "Il manque {argument}." }
    missing_value(argument: Untrusted) {
        En "{argument} needs a value."
        Fr "Il manque la valeur de {argument}."
    }
    expected_values(values: String) { En "Expected {values}." Fr "Il faut {values}." }
    unexpected_argument(argument: Untrusted) {
        En "\"{argument}\" is not expected here."
        Fr "« {argument} » n'est pas attendu ici."
    }
    did_you_mean(option: String) { En "Did you mean {option}?" Fr "Vouliez-vous dire {option} ?" }
    options_conflict(option: &str, other: &str) {
        En "{option} can't be used with {other}."
        Fr "{option} est incompatible avec {other}."
    }
    options_go_together(option_name: &str, other_name: &str) {
        En "--{option_name} and --{other_name} go together: give both."
        Fr "--{option_name} et --{other_name} vont ensemble : donnez les deux."
    }
    option_is_not_for_this_game(option_name: &str, game: GameKind) {
        En "--{option_name} is not an option of {game}."
        Fr "--{option_name} n'est pas une option du jeu {game}."
    }
    game_needs_a_class(game: GameKind, expected: String) {
        En "{game} needs a class: only Knight vs Dragon can be played without one. Expected {expected}."
        Fr "{game} demande une classe : seul Chevalier vs Dragon peut se jouer sans. Il faut {expected}."
    }
    apprentice_needs_tactics_or_quest() {
        En "--policy apprentice is only for tactics and quest."
        Fr "--policy apprentice ne vaut que pour tactics et quest."
    }
    json_needs_a_command() {
        En "--json needs a command, as in: joute play tactics --json"
        Fr "--json demande une commande, par exemple : joute play tactics --json"
    }
    wrong_usage() { En "These arguments are not valid." Fr "Ces arguments ne sont pas valides." }

    // Phrases for the valid values, which follow "Expected" in a usage error.
    one_of(values: String) { En "one of {values}" Fr "une valeur parmi {values}" }
    number_between(least: u64, most: u64) {
        En "a whole number from {least} to {most}"
        Fr "un nombre entier de {least} à {most}"
    }

    // What `odds` prints.
    odds_start_from_hp(hero_hp: u16, dragon_hp: u16) {
        En "From {hero_hp} HP against the dragon's {dragon_hp}."
        Fr "Avec {hero_hp} PV contre {dragon_hp} pour le dragon."
    }
    // In Elemental Monsters, the probability of winning exactly this many of the three fights.
    chance_of_winning_fights(fights: Count, chance: PreciseChance) {
        En "{fights} won: {chance}"
        Fr "{fights} sur 3 : {chance}"
    }

    // What `simulate` prints. A rate is a percentage of wins, already formatted.
    simulation_result(wins: Count, games: Count, rate: String, low: String, high: String) {
        En "{wins} in {games}: {rate} (95% interval: {low} to {high})"
        Fr "{wins} en {games} : {rate} (intervalle à 95 % : de {low} à {high})"
    }
    exact_rate(rate: String) { En "Exact: {rate}" Fr "Valeur exacte : {rate}" }
    exact_rate_with_best_play(rate: String) {
        En "Exact, with best play: {rate}"
        Fr "Valeur exacte en jouant au mieux : {rate}"
    }
    exact_rate_with_best_play_on_both_sides(rate: String) {
        En "With best play on both sides, the exact figure is {rate}."
        Fr "Si les deux camps jouent au mieux, le chiffre exact est {rate}."
    }

    // The name of each policy, which is how a simulated player picks its actions.
    policy_best_play() { En "With best play" Fr "En jouant au mieux" }
    policy_always_attack() { En "Always attacking" Fr "Attaque à chaque tour" }
    // The name of `--policy attack` when the simulated player is the dragon of a joust.
    policy_biggest_blow() { En "Always laying the biggest blow" Fr "En jouant toujours le coup le plus fort" }
    policy_apprentice() { En "Played by the apprentice" Fr "L'apprenti joue" }
    // What the user types after `--policy` to get a simulated beginner.
    apprentice_word() { En "apprentice" Fr "apprenti" }
}
