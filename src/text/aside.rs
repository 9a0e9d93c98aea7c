//! The headings of the column beside a fight.

sentences! {
    road_heading() { En "Road" Fr "Route" }
    log_heading() { En "Log" Fr "Journal" }
    curve_heading() { En "Win chance so far" Fr "Chances au fil du jeu" }
}
