//! A position with its luck and its history, behind checked calls.

mod events;
mod history;
mod reasons;

use std::sync::{Arc, OnceLock};

pub use history::Entry;
use history::{History, Snapshot};

use crate::{
    action::{Action, Choices, IllegalAction},
    play::Node,
    rules::{Rules, set_only},
    state::{Conversions, EventKind, Luck, State, Stream},
};

/// Who makes the draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chance {
    /// The game draws from its seed.
    Sampled,
    /// The caller applies an outcome at each chance node.
    Explicit,
}

/// A game that always rests at a decision, at an explicit draw, or at its end.
///
/// ```
/// # use nucleum_core::*;
/// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
/// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
/// let state = State::new(&rules, &Settings::default())?;
/// let mut game = Game::new(rules, state, 7, Chance::Sampled);
/// let (before, action) = (*game.state(), game.legal_actions()[0]);
///
/// game.apply(action)?;
/// assert_eq!(game.history(), [action]);
/// assert!(game.undo(1));
/// assert_eq!(*game.state(), before);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    rules: Arc<Rules>,
    /// Boxed and `Copy`, so that a clone copies it once, straight to its place.
    now: Box<Present>,
    chance: Chance,
    node: Node,
    history: History,
    /// The seed that the game began with, which its copies keep whatever their own.
    first_seed: u64,
    /// The legal actions as a slice, once `legal_actions` has been asked for them.
    listed: OnceLock<Box<[Action]>>,
}

#[derive(Debug, Clone, Copy)]
struct Present {
    state: State,
    luck: Luck,
    legal: Choices,
}

impl Game {
    /// Starts from a state of these rules, and runs on to the first choice or explicit draw.
    pub fn new(rules: Arc<Rules>, state: State, seed: u64, chance: Chance) -> Self {
        let mut now = Box::new(Present { state, luck: Luck::new(seed), legal: Choices::new() });
        let history = History::new(Snapshot { state, luck: now.luck });
        let node = now.state.settle_after(&rules, &mut now.legal, None, &mut |_| {});
        let listed = OnceLock::new();
        let mut game = Self { rules, now, chance, node, history, first_seed: seed, listed };
        game.draw_if_sampled();
        game
    }

    /// The ruleset.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The current position.
    pub fn state(&self) -> &State {
        &self.now.state
    }

    /// The state that the game was given.
    pub fn start(&self) -> &State {
        self.history.start()
    }

    /// Who is to act.
    pub fn node(&self) -> Node {
        self.node
    }

    /// The seed, and how many draws have been made.
    pub fn luck(&self) -> Luck {
        self.now.luck
    }

    /// Who makes the draws.
    pub fn chance(&self) -> Chance {
        self.chance
    }

    /// The legal actions, ascending: at a chance node the outcomes, and none once the game is over.
    pub fn legal_actions(&self) -> &[Action] {
        self.listed.get_or_init(|| self.legal().collect())
    }

    /// The actions of `legal_actions`, without making a list of them.
    #[inline]
    pub fn legal(&self) -> impl ExactSizeIterator<Item = Action> {
        self.now.legal.iter(&self.rules.by_code)
    }

    pub(crate) fn choices(&self) -> &Choices {
        &self.now.legal
    }

    /// The ids of the legal actions, ascending.
    #[inline]
    pub fn legal_ids(&self) -> impl ExactSizeIterator<Item = u16> {
        self.rules.ids_of(&self.now.legal)
    }

    /// As [`Rules::fill_mask`], for the legal actions.
    #[inline]
    pub fn fill_mask(&self, mask: &mut [bool]) {
        set_only(self.legal_ids(), mask);
    }

    /// How many actions are legal.
    #[inline]
    pub fn legal_count(&self) -> usize {
        self.now.legal.len() as usize
    }

    /// The legal action with this index in `legal_actions`.
    #[inline]
    pub fn nth_legal(&self, index: usize) -> Option<Action> {
        (index < self.legal_count()).then(|| self.now.legal.nth(&self.rules.by_code, index as u32))
    }

    /// Whether the action is among the legal ones.
    #[inline]
    pub fn is_legal(&self, action: Action) -> bool {
        self.now.legal.contains(action)
    }

    /// Each outcome with its probability; empty unless this is a chance node.
    pub fn chance_outcomes(&self) -> Vec<(Action, f64)> {
        let Node::Chance(stream) = self.node else { return Vec::new() };
        let weights = self.now.state.weights(&self.rules, stream, self.legal_actions());
        let total = f64::from(weights.clone().sum::<u32>());
        self.legal_actions()
            .iter()
            .zip(weights)
            .map(|(&outcome, w)| (outcome, f64::from(w) / total))
            .collect()
    }

    /// Takes an action, and runs on to the next choice or explicit draw. An illegal one changes
    /// nothing.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.apply_traced(action, |_| {})
    }

    /// Takes an action as [`apply`](Self::apply) does, and tells `on_forced` each action that the
    /// engine then takes itself, up to the next draw.
    #[inline]
    pub fn apply_traced(
        &mut self,
        action: Action,
        on_forced: impl FnMut(Action),
    ) -> Result<(), IllegalAction> {
        // A real table's Logic deck may hold a card that ours lacks.
        let any_face =
            || self.node == Node::Chance(Stream::Logic) && matches!(action, Action::DrawLogic(_));
        if !self.is_legal(action) && !any_face() {
            return Err(IllegalAction(action));
        }
        self.log_and_play(Entry::Action(action), on_forced);
        self.draw_if_sampled();
        Ok(())
    }

    /// Takes the future draws from this seed. Undoing does not bring the old seed back.
    pub fn reseed(&mut self, seed: u64) {
        self.now.luck.seed = seed;
    }

    /// As `reseed`, but the draws are never those that the game has or began with: such a seed is
    /// replaced by one derived from it. A search should call this on its copies.
    pub fn determinize(&mut self, mut seed: u64) {
        while seed == self.now.luck.seed || seed == self.first_seed {
            seed = Luck::derive(seed, 0);
        }
        self.reseed(seed);
    }

    /// Changes who makes the draws. A change to sampled makes any draw that is due.
    pub fn set_chance(&mut self, chance: Chance) {
        self.chance = chance;
        self.draw_if_sampled();
    }

    /// Changes when conversions are offered. The change is logged as [`Entry::Switch`].
    pub fn set_conversions(&mut self, conversions: Conversions) {
        if conversions != self.now.state.conversions() {
            self.log_and_play(Entry::Switch, |_| {});
            self.draw_if_sampled();
        }
    }

    /// Everything that has happened, sampled draws too.
    pub fn log(&self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.history.backwards().collect();
        entries.reverse();
        entries
    }

    /// The actions that a caller applies to get here: without the draws, if they are sampled.
    pub fn history(&self) -> Vec<Action> {
        self.log().into_iter().filter_map(|entry| entry.applied(self.chance)).collect()
    }

    /// The length of `history`, without listing it.
    pub fn history_len(&self) -> usize {
        self.history.len(self.chance)
    }

    /// Takes back the last `count` actions of `history`. With fewer, it returns false and
    /// changes nothing.
    pub fn undo(&mut self, count: usize) -> bool {
        let Some(index) = count.checked_sub(1) else { return true };
        let entries = self.history.backwards().enumerate();
        let Some((later, _)) =
            entries.filter(|&(_, e)| e.applied(self.chance).is_some()).nth(index)
        else {
            return false;
        };
        for _ in 0..=later {
            self.history.pop();
        }
        let (seed, conversions) = (self.now.luck.seed, self.now.state.conversions());
        let (snapshot, entries) = self.history.since_snapshot();
        (self.now.state, self.now.luck) = (snapshot.state, snapshot.luck);
        self.node =
            self.now.state.settle_after(&self.rules, &mut self.now.legal, None, &mut |_| {});
        self.listed.take();
        entries.into_iter().for_each(|entry| self.play(entry, |_| {}));
        self.reseed(seed);
        self.set_conversions(conversions);
        true
    }

    /// The entry's action, if the caller applied it.
    #[inline]
    fn draw_if_sampled(&mut self) {
        while let (Node::Chance(stream), Chance::Sampled) = (self.node, self.chance) {
            let outcome = {
                let Present { state, luck, legal } = &*self.now;
                state.sample_among(&self.rules, luck, stream, legal.len(), |n| {
                    legal.nth(&self.rules.by_code, n)
                })
            };
            self.log_and_play(Entry::Action(outcome), |_| {});
        }
    }

    #[inline]
    fn log_and_play(&mut self, entry: Entry, on_forced: impl FnMut(Action)) {
        self.history.push(entry, &self.now.state, &self.now.luck);
        self.play(entry, on_forced);
    }

    fn play(&mut self, entry: Entry, on_forced: impl FnMut(Action)) {
        self.listed.take();
        self.node = self.now.play(&self.rules, self.node, entry, on_forced);
    }
}

impl Present {
    /// Plays an entry at this node, and gives the next one.
    #[inline]
    fn play(
        &mut self,
        rules: &Rules,
        node: Node,
        entry: Entry,
        mut on_forced: impl FnMut(Action),
    ) -> Node {
        let Self { state, luck, legal } = self;
        let mut taken = None;
        match (entry, node) {
            (Entry::Action(action), Node::Decision(seat)) => taken = Some((seat, action)),
            (Entry::Action(outcome), Node::Chance(stream)) => {
                luck.spend(stream, outcome);
                state.apply_outcome(rules, outcome);
            }
            (Entry::Action(_), Node::Over) => unreachable!("a finished game lists no action"),
            (Entry::Switch, _) => {
                state.run.conversions = match state.run.conversions {
                    Conversions::WhenShort => Conversions::AnyTime,
                    Conversions::AnyTime => Conversions::WhenShort,
                };
                state.tell(None, || EventKind::Switch { subject: state.run.conversions });
            }
        }
        state.settle_after(rules, legal, taken, &mut on_forced)
    }
}
