//! What a search pays for: a small state, and no heap.

mod common;

use common::{EXPANDED, RULES, settings};
use nucleum_core::{Luck, Policy, State};

#[test]
fn whole_games_allocate_nothing() {
    for (rules, any_time) in
        [(&RULES, false), (&RULES, true), (&EXPANDED, false), (&EXPANDED, true)]
    {
        let start = State::new(rules, &settings(any_time)).unwrap();
        let mut decisions = 0;
        let heap = allocation_counter::measure(|| {
            for game in 0..200 {
                decisions += start.play_out(rules, Luck::new(0), Policy::Random, 1, game).decisions;
            }
        });
        assert!(decisions > 100_000, "only {decisions} decisions were measured");
        assert_eq!(heap.count_total, 0);
    }
}

#[test]
fn the_counter_sees_allocations() {
    let start = State::new(&RULES, &settings(false)).unwrap();
    let heap = allocation_counter::measure(|| drop(start.to_json(&RULES)));
    assert!(heap.count_total > 0);
}

#[test]
fn a_state_is_small_and_copy() {
    fn size_of_copy<T: Copy>() -> usize {
        size_of::<T>()
    }
    let size = size_of_copy::<State>();
    assert!(size <= 1984, "a State has grown to {size} bytes");
}
