//! A game's events, made by playing a part of it again.

use super::{Entry, Game, Present};
use crate::{
    action::Choices,
    play::Node,
    rules::Rules,
    state::{Event, EventKind},
};

impl Game {
    /// All that happened from `history()[since]` on, in order; from 0, the setup too.
    ///
    /// Its time grows with the part that is asked for, and not with what came before.
    ///
    /// ```
    /// # use std::sync::Arc;
    /// # use nucleum_core::{Chance, EventKind, Game, Resource, Rules, Settings, State};
    /// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/base-4-players.json");
    /// # let rules = Arc::new(Rules::from_json(&std::fs::read_to_string(path)?)?);
    /// let state = State::new(&rules, &Settings::default())?;
    /// let game = Game::new(rules, state, 7, Chance::Sampled);
    /// let first = &game.events(0)[0];
    /// assert!(matches!(first.kind, EventKind::Change { resource: Resource::Thaler, amount: 4, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn events(&self, since: usize) -> Vec<Event> {
        let (snapshot, mut applied, entries) = self.history.suffix_from(since, self.chance);
        let mut now = Present { state: snapshot.state, luck: snapshot.luck, legal: Choices::new() };
        now.state.open_journal();
        let mut node = now.state.settle_after(&self.rules, &mut now.legal, None, &mut |_| {});
        let mut events = Vec::with_capacity(4 * entries.len());
        now.state.take_events((since == 0).then_some(0), &mut events);
        for entry in entries {
            match (entry, node) {
                (Entry::Action(action), Node::Decision(seat)) => {
                    now.state
                        .tell(Some(seat), || EventKind::Choice { action: self.rules.id(action) });
                }
                (Entry::Action(action), _) => {
                    let baron = now.state.drawing_baron();
                    now.state.tell(baron, || EventKind::Draw { action: self.rules.id(action) });
                }
                (Entry::Switch, _) => {}
            }
            node = now.play(&self.rules, node, entry, |_| {});
            applied += usize::from(entry.applied(self.chance).is_some());
            let index = applied.saturating_sub(1);
            now.state.take_events((index >= since).then_some(index), &mut events);
        }
        events
    }
}

impl Event {
    /// The event as the JSON that Python reads.
    pub fn to_json(&self, rules: &Rules) -> String {
        rules.names.write(self)
    }
}
