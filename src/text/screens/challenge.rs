//! The words of the screens that give a challenge code and take one.

sentences! {
    accept_a_challenge() { En "Accept a challenge" Fr "Accepter un défi" }
    friends_challenge() { En "Friend's challenge" Fr "Défi d'un ami" }
    friend_remark() {
        En "A friend's challenge: the same dice, and no help until the end."
        Fr "Défi d'un ami : les mêmes dés, et aucune aide avant la fin."
    }
    paste_the_code() { En "Paste your friend's code:" Fr "Collez le code de votre ami :" }
}
