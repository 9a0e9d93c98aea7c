//! The words of the screens for sending a challenge code, accepting one, and comparing the two games.

sentences! {
    accept_challenge_label() { En "Accept a challenge" Fr "Accepter un défi" }
    friends_challenge_label() { En "Friend's challenge" Fr "Défi d'un ami" }
    challenges_description() {
        En "Play a friend's game on the same dice, with no coach and no odds. Then see who chose better."
        Fr "Jouez la partie d'un ami avec les mêmes dés, sans coach ni chances affichées. Voyez \
            ensuite qui a le mieux joué."
    }
    where_codes_come_from() {
        En "To challenge someone yourself, take a game's code from its results or from the history."
        Fr "Pour lancer vous-même un défi, prenez le code d'une partie dans ses résultats ou dans \
            l'historique."
    }
    ready_to_accept(setup: String) {
        En "{setup}.\nPress Enter to accept."
        Fr "{setup}.\nAppuyez sur Entrée pour accepter."
    }
    // The pasted text may hold the player's own code, as well as the friend's.
    text_has_several_codes() {
        En "There are several codes, and your friend's will be taken"
        Fr "Il y a plusieurs codes : celui de votre ami sera retenu"
    }
    challenge_button() { En "Challenge" Fr "Défier" }
    compare_button() { En "Compare" Fr "Comparer" }
    accept_key_label() { En "accept" Fr "accepter" }
    edit_key_label() { En "edit" Fr "corriger" }
    clear_key_label() { En "clear" Fr "effacer" }
    // The next three label the keys of the screen that compares the two games.
    pick_player_key_label() { En "player" Fr "choix" }
    review_game_key_label() { En "review" Fr "voir" }
    reply_key_label() { En "reply" Fr "répondre" }

    challenge_a_friend_heading() { En "Challenge a friend" Fr "Défier un ami" }
    copy_key_label() { En "copy" Fr "copier" }
    how_to_send_a_code() { En "Send this line to a friend:" Fr "Envoyez cette ligne à un ami :" }
    what_a_code_does() {
        En "They play the same dice, unless they already have, and see who chose better."
        Fr "Il jouera avec les mêmes dés, puis verra qui s'en est le mieux sorti."
    }
    // "It" is the line that holds the code.
    code_copied_notice() {
        En "It is copied, if your terminal allows that, and printed when you quit."
        Fr "Elle est copiée si votre terminal le permet, et réaffichée en quittant."
    }
    paste_code_prompt() { En "Paste your friend's code:" Fr "Collez le code de votre ami :" }
}
