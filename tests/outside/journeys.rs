//! Whole games, played by keystrokes on the real screen.

use std::fs;

use serde_json::Value;

use crate::home::{Home, attacks};
use crate::pty::{DOWN, ENTER, PATIENCE, Pty, RIGHT};

#[test]
fn monsters_from_the_menu_to_the_results_through_a_draft() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.open_entry("Elemental Monsters").sees("a coach").send(RIGHT).sees("▸ 2");
    pty.send(ENTER).sees("● Fight 1").attack_to_the_end();
    let shown = pty.screen();
    assert_eq!(pty.send("m").sees("Daily challenge").send("q").finish(), 0);
    let won = &home.history()[0]["fights_won"];
    assert!(shown.contains(&format!("Fights won: {won} / 3")), "{shown}");
}

#[test]
fn the_dragon_from_the_menu_to_the_results_in_french_with_animation() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "LANG=fr_FR.UTF-8");
    pty.open_entry("Chevalier vs Dragon").sees("Difficulté");
    pty.send(RIGHT).send(DOWN).send(RIGHT).sees("vitesse").send(ENTER).sees("Départ");
    pty.send(" ").sees("Tour 1  ").send("p").sees("Tour 3").send("s").sees("Vainqueur");
    assert_eq!(pty.send("q").finish(), 0);
    let game = &home.history()[0];
    assert_eq!((&game["difficulty"], &game["class"]), (&"hard".into(), &"thief".into()));
    assert_eq!((&game["finished"], &game["practice"]), (&true.into(), &false.into()));
}

#[test]
fn tactics_from_the_menu_to_its_review_and_a_retry() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "--speed instant");
    pty.sees("▸ Elemental Monsters").send(DOWN).sees("▸ Knight vs Dragon").send(DOWN);
    pty.sees("▸ Dragon Tactics").send(ENTER).sees("86.7%").send(ENTER).sees("Your roll");
    pty.send("c").sees("Coach: ").attack_to_the_end().send("v").sees("You played");
    pty.send(" ").sees("Practice").attack_to_the_end().send("\x1b").sees("Review · ");
    assert_eq!(pty.send("q").finish(), 0);
    let marks: Vec<_> =
        home.history().iter().map(|it| (it["practice"] == true, it["coached"] == true)).collect();
    assert_eq!(marks, [(true, false), (false, true)]);
}

#[test]
fn a_game_killed_on_screen_heads_the_menu_and_goes_on_with_the_same_dice() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play tactics --seed 3 --speed instant");
    let before = pty.sees("Your roll").send("t").sees("Turn 2").sees("Win chance").screen();
    // Saving never holds up the screen, so it may be a moment behind.
    while home.history().first().is_none_or(|game| game["turns"] != 1) {
        assert!(pty.spawned.elapsed() < PATIENCE, "the turn was never saved");
    }
    pty.kill();

    let mut pty = Pty::joute(&home, "--speed instant");
    let after = pty.sees("▸ Continue").send(ENTER).sees("Win chance").screen();
    let arena = |screen: &str| {
        screen.lines().take(15).map(|line| line.trim_end().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(arena(&before), arena(&after));
}

#[test]
fn the_daily_hides_its_help_until_the_end_and_leaves_a_line_to_share() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "daily --speed instant");
    let screen = pty.sees("Your roll").send("c").send("g").sees("Turn 2").screen();
    assert!(["chance", "oach", "Seed"].iter().all(|hidden| !screen.contains(hidden)), "{screen}");
    assert_eq!(pty.attack_to_the_end().sees("Daily streak").send("q").finish(), 0);
    let shared = pty.screen();
    assert!(shared.starts_with("Joute 2026-12-25") && shared.contains("Accuracy"), "{shared}");

    let mut again = Pty::joute(&home, "daily");
    assert_eq!(again.sees("Daily streak").send("q").finish(), 0);
    assert_eq!(again.screen(), shared);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn a_setting_changed_on_screen_holds_at_the_next_launch_unless_a_flag_overrides_it() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "");
    pty.open_entry("Settings").sees("Language").send(RIGHT).send(RIGHT).sees("Langue");
    assert_eq!(pty.send("q").finish(), 0);
    Pty::joute(&home, "").sees("Réglages");
    Pty::joute(&home, "--lang en").sees("Settings");
}

#[test]
fn the_same_seed_and_actions_give_the_same_game_on_screen_in_words_and_in_json() {
    let arguments = "play tactics --class thief --seed 11 --speed instant";
    let [screen, words, json] = [(); 3].map(|()| Home::new());
    let mut pty = Pty::joute(&screen, arguments);
    pty.sees("Your roll")
        .send("t")
        .sees("Turn 2")
        .send("g")
        .sees("Turn 3")
        .send("h")
        .sees("Turn 4");
    let results = pty.attack_to_the_end().screen();
    assert_eq!(pty.send("q").finish(), 0);
    let told = words.run(arguments, format!("swap\ng\nsoigner\n{}", attacks())).out;
    let end = json
        .run(&format!("{arguments} --json"), format!("technique\nguard\nheal\n{}", attacks()))
        .last();

    let summary =
        format!("You fell on turn {}. The dragon had {} HP left.", end["turns"], end["hp"]["foe"]);
    assert!(results.contains(&summary) && told.contains(&summary), "{summary}\n{results}\n{told}");
    let records = [screen, words, json].map(|home| {
        let text = fs::read_to_string(home.history()[0]["path"].as_str().unwrap()).unwrap();
        let mut record: Value = serde_json::from_str(&text).unwrap();
        record["date"].take();
        record
    });
    assert!(records[0] == records[1] && records[1] == records[2], "{records:#?}");
}

#[test]
fn a_quest_from_its_map_through_a_fight_to_the_next_doors() {
    let home = Home::new();
    let mut pty = Pty::joute(&home, "play quest --seed 1 --speed instant");
    pty.sees("Best play wins 93.").send(DOWN).send(ENTER).sees("SHELL → Strike");
    for (turn, key) in (1..).zip(["a", ENTER].into_iter().cycle()) {
        let is_next = |pty: &Pty| {
            [format!("Turn {turn}\n"), "Stage 1 won!".into()]
                .iter()
                .any(|it| pty.screen().contains(it))
        };
        if pty.until(is_next).sees("").screen().contains("Stage 1 won!") {
            break;
        }
        pty.send(key);
    }
    pty.sees("Pavise ★★").sees("Serpent");
    assert_eq!((pty.send("q").finish(), &home.history()[0]["game"]), (0, &"quest".into()));
}
