//! A word that the core does not know must not be dropped from a declaration.

use nucleum_core::Rules;

const TABLES: &str = include_str!("data/expanded-4-players.json");

#[test]
fn an_unknown_field_of_a_declaration_is_refused_by_name() {
    let abilities = ["Modifier", "When", "Goal", "Immediate", "BetweenActions", "Boosts"];
    let effects = ["Gain", "Urbanize", "Unlock", "CountAsBuilding"];
    let counts = ["Pieces", "Cities", "Railways"];
    let tags = abilities.iter().chain(&effects).chain(&counts);
    let tagged = tags.map(|tag| format!(r#"{{"type":"{tag}""#));
    let nested = [r#""holding":{"type":"Pieces""#.to_owned()];
    for start in tagged.chain(nested) {
        let changed = TABLES.replacen(&start, &format!(r#"{start},"free_lunch":1"#), 1);
        let error = Rules::from_json(&changed).err().unwrap_or_else(|| panic!("{start} reads"));
        assert!(error.cause.starts_with("unknown field `free_lunch`"), "{start}: {error}");
    }
}

#[test]
fn an_exported_file_may_describe_itself() {
    let head = r#"{"format":"any","version":1,"nucleum":"0.1.0","spec_id":"any","#;
    assert_eq!(Rules::from_json(&TABLES.replacen('{', head, 1)).unwrap().num_seats(), 4);
}
