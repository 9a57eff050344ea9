//! An exhaustive search from a position to the end of the game, through every draw and choice.

use std::{cmp::Reverse, collections::HashMap};

use foldhash::fast::FixedState;

use super::{Frame, listing::only_chooses};
use crate::{
    action::Action,
    game::Game,
    ids::{Id, Seat},
    play::Node,
    rules::Rules,
    state::{Fingerprinter, State, Step},
};

/// Bounds the recursion. A last turn is far shorter.
const MAX_DEPTH: usize = 100;

/// What one seat can make of the rest of a game. A lead is its final score minus the best other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Endgame {
    /// The highest lead at any end of the game.
    pub highest: i32,
    /// The lead that `actions` secure, whatever anyone does afterwards. No turn secures more.
    pub secured: i32,
    /// If the seat decides, its shortest turn that secures that lead. Otherwise the one draw or
    /// rival's action after which it can force least.
    pub actions: Vec<Action>,
    /// The actions and draws that the search applied.
    pub nodes: usize,
}

impl Endgame {
    /// Searches the whole game tree. None if that takes more than `limit` nodes, or a line of play
    /// has over 100 steps. Positions are told apart by a 64-bit hash.
    ///
    /// One outcome of a refill stands for all if no line of play after it takes from that row or
    /// draws for another purpose. Only a Baron looks at the market and the offer without taking.
    pub fn solve(game: &Game, seat: Seat, limit: usize) -> Option<Self> {
        let (known, fingerprinter) = (HashMap::default(), Fingerprinter::new());
        let mut solver =
            Solver { rules: game.rules(), seat, limit, nodes: 0, known, fingerprinter };
        let mut frame = Frame { state: *game.state(), legal: *game.choices() };
        let mut node = game.node();
        let root = solver.value(&frame, node, None, 0)?;
        let (nodes, mut next, mut actions) = (solver.nodes, root.action, Vec::new());
        solver.limit = usize::MAX;
        while let Some(action) = next.take() {
            actions.push(action);
            let own = node == Node::Decision(seat);
            (node, _) = solver.take(&mut frame, node, action);
            if own && node == Node::Decision(seat) {
                next = solver.value(&frame, node, Some(action), 0)?.action;
            }
        }
        let Value { highest, secured, .. } = root;
        Some(Self { highest, secured, actions, nodes })
    }
}

/// A set of the rows that draws refill.
type Rows = u8;
const MARKET: Rows = 1;
const OFFER: Rows = 2;

/// What the lines of play from one position lead to.
#[derive(Clone, Copy)]
struct Value {
    lowest: i32,
    /// The lead that the seat can force against every draw and every choice of a rival.
    forced: i32,
    highest: i32,
    secured: i32,
    /// The length of the turn that secures `secured`.
    steps: u8,
    /// The first of `Endgame::actions`.
    action: Option<Action>,
    /// The rows whose pieces, or whose decks, can matter from here on.
    reads: Rows,
}

impl Value {
    /// Combines the values of two actions of one position. On a tie the first stays.
    fn or(self, other: Self, own: bool) -> Self {
        let (lowest, highest) = (self.lowest.min(other.lowest), self.highest.max(other.highest));
        let reads = self.reads | other.reads;
        if own {
            let rank = |value: Self| (value.secured, Reverse(value.steps));
            let best = if rank(other) > rank(self) { other } else { self };
            Self { lowest, highest, reads, forced: self.forced.max(other.forced), ..best }
        } else {
            let worst = if other.forced < self.forced { other } else { self };
            Self { lowest, highest, reads, secured: lowest, ..worst }
        }
    }
}

struct Solver<'a> {
    rules: &'a Rules,
    seat: Seat,
    limit: usize,
    nodes: usize,
    known: HashMap<u64, Value, FixedState>,
    fingerprinter: Fingerprinter,
}

impl Solver<'_> {
    /// `last` is the action that led here.
    fn value(
        &mut self,
        frame: &Frame,
        node: Node,
        last: Option<Action>,
        depth: usize,
    ) -> Option<Value> {
        if node == Node::Over {
            return Some(self.final_value(&frame.state));
        }
        if last.is_some_and(|action| only_chooses(action, &frame.state)) {
            return self.expand(frame, node, depth);
        }
        // The fingerprint leaves out the turn's number, on which truncation depends.
        let key = self.fingerprinter.of(&frame.state, self.rules) ^ u64::from(frame.state.turn());
        if let Some(&value) = self.known.get(&key) {
            return Some(value);
        }
        let value = self.expand(frame, node, depth)?;
        self.known.insert(key, value);
        Some(value)
    }

    fn expand(&mut self, frame: &Frame, node: Node, depth: usize) -> Option<Value> {
        let own = node == Node::Decision(self.seat);
        let refills = self.refilled_row(&frame.state, node);
        let (mut child, mut merged) = (*frame, None::<Value>);
        for action in frame.legal.iter(&self.rules.by_code) {
            self.nodes += 1;
            if self.nodes > self.limit || depth == MAX_DEPTH {
                return None;
            }
            child.state = frame.state;
            let (next, reads) = self.take(&mut child, node, action);
            let mut value = self.value(&child, next, Some(action), depth + 1)?;
            value.action = Some(action);
            value.reads |= reads;
            (value.secured, value.steps) =
                if own { (value.secured, value.steps + 1) } else { (value.lowest, 0) };
            match refills {
                Some(row) if merged.is_none() && value.reads & row == 0 => return Some(value),
                None if matches!(node, Node::Chance(_)) => value.reads = MARKET | OFFER,
                _ => {}
            }
            merged = Some(merged.map_or(value, |merged| merged.or(value, own)));
        }
        merged
    }

    /// The row that this node draws a piece for, unless a Baron may look at it.
    fn refilled_row(&self, state: &State, node: Node) -> Option<Rows> {
        match state.pending.last() {
            _ if self.rules.is_solo() || !matches!(node, Node::Chance(_)) => None,
            Some(Step::RefillMarket { .. }) => Some(MARKET),
            Some(Step::RefillOffer { .. }) => Some(OFFER),
            _ => None,
        }
    }

    /// Gives the next node, and the rows that this action and the forced ones have taken from.
    fn take(&self, frame: &mut Frame, node: Node, action: Action) -> (Node, Rows) {
        let row_of = |action| match action {
            Action::Buy(_) => MARKET,
            Action::Take(_) => OFFER,
            _ => 0,
        };
        let (Frame { state, legal }, mut rows) = (frame, row_of(action));
        let taken = if let Node::Decision(seat) = node {
            Some((seat, action))
        } else {
            state.apply_outcome(self.rules, action);
            None
        };
        let next = state.settle_after(self.rules, legal, taken, &mut |only| rows |= row_of(only));
        (next, rows)
    }

    fn final_value(&self, state: &State) -> Value {
        let scores = state.scores(self.rules);
        let rivals = self.rules.all_seats().filter(|&seat| seat != self.seat);
        let rival = rivals.map(|seat| scores[seat.index()]).max().unwrap_or(0);
        let lead = scores[self.seat.index()] - rival;
        Value {
            lowest: lead,
            forced: lead,
            highest: lead,
            secured: lead,
            steps: 0,
            action: None,
            reads: 0,
        }
    }
}
