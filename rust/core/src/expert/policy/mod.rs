//! The policy: which actions of a turn to try first.
//!
//! Each action is described by a few [terms](terms). A small network reads the seat's features
//! once for each search, and gives the terms their weights. Like the value network, it makes its
//! sums in a fixed order.

mod building;
mod effects;
mod railway;
mod terms;

use multiversion::multiversion;

pub(super) use self::terms::describe_all;
pub use self::terms::{KINDS, TERMS, Terms};
use super::{
    features::{FEATURES, Row, RowWriter},
    network::{Aligned, add_scaled},
    turn::Turn,
};
use crate::{
    action::Action,
    bots::Greedy,
    ids::{Id, Seat},
};

/// The units that sum up a position.
pub(super) const CONTEXT: usize = 64;
/// The hidden units of each kind of action.
pub(super) const HIDDEN: usize = 16;
/// Without a policy, a logit is Greedy's price in VP times this.
const LOGITS_PER_VP: f32 = 0.25;

/// The weights of a policy. One serves any ruleset and number of seats.
#[derive(Debug, Clone)]
pub struct Policy {
    pub(super) context: Vec<Aligned<[f32; CONTEXT]>>,
    pub(super) context_bias: [f32; CONTEXT],
    pub(super) heads: Vec<Head>,
}

/// The weights for one kind of action.
#[derive(Debug, Clone)]
pub(super) struct Head {
    /// By unit of the context, and then the bias.
    pub tuning: [Tuning; CONTEXT + 1],
    pub hidden: [[f32; HIDDEN]; TERMS],
    pub out: [f32; HIDDEN],
}

/// What the context makes of a head: a weight for each term, then a bias for each hidden unit.
pub(super) type Tuning = [f32; TERMS + HIDDEN];

/// What the policy makes of the position in which a search begins. It is worked out on demand.
#[derive(Default)]
pub(super) struct PolicyCache {
    seats: Vec<SeatCache>,
    rows: Vec<Row>,
    prices: Vec<f32>,
}

struct SeatCache {
    seat: Seat,
    context: [f32; CONTEXT],
    tunings: [Tuning; KINDS],
    /// A bit for each kind whose tuning is there.
    known: u32,
}

/// Gives the actions of a decision their logits.
pub(super) struct Prior<'a, 'b> {
    pub policy: Option<&'a Policy>,
    pub writer: &'b mut RowWriter<'a>,
}

impl PolicyCache {
    pub fn clear(&mut self) {
        self.seats.clear();
        self.rows.clear();
    }
}

impl Prior<'_, '_> {
    /// Calls `rated` with each of `legal` and its logit. `root` must stay the same until the cache
    /// is cleared.
    #[inline]
    pub fn rate(
        self,
        root: &Turn,
        cache: &mut PolicyCache,
        turn: &Turn,
        legal: &[Action],
        mut rated: impl FnMut(Action, f32),
    ) {
        let (features, seat) = (self.writer.features(), turn.seat.expect("the turn goes on"));
        let Some(policy) = self.policy else {
            return Greedy::TUNED.rate(
                &turn.state,
                features.rules,
                seat,
                legal,
                |action, price| {
                    rated(action, LOGITS_PER_VP * price);
                },
            );
        };
        if cache.rows.is_empty() {
            cache.rows.resize(features.rules.seats, [0.0; FEATURES]);
            self.writer.write(&root.state, &mut cache.rows);
        }
        let place =
            cache.seats.iter().position(|cached| cached.seat == seat).unwrap_or_else(|| {
                let context = context(policy, &cache.rows[seat.index()]);
                let tunings = [[0.0; TERMS + HIDDEN]; KINDS];
                cache.seats.push(SeatCache { seat, context, tunings, known: 0 });
                cache.seats.len() - 1
            });
        let cached = &mut cache.seats[place];
        describe_all(
            features,
            &turn.state,
            seat,
            legal,
            &mut cache.prices,
            |action, kind, terms| {
                let head = &policy.heads[kind];
                if cached.known & 1 << kind == 0 {
                    cached.known |= 1 << kind;
                    cached.tunings[kind] = tuning(head, &cached.context);
                }
                rated(action, logit(head, &cached.tunings[kind], terms));
            },
        );
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn context(policy: &Policy, row: &Row) -> [f32; CONTEXT] {
    let mut sums = policy.context_bias;
    for (weights, &feature) in policy.context.iter().zip(row) {
        if feature != 0.0 {
            add_scaled(&mut sums, &weights.0, feature);
        }
    }
    sums
}

#[multiversion(targets("x86_64+avx2"))]
fn tuning(head: &Head, context: &[f32; CONTEXT]) -> Tuning {
    let mut sums = head.tuning[CONTEXT];
    for (weights, &unit) in head.tuning.iter().zip(context) {
        if unit > 0.0 {
            add_scaled(&mut sums, weights, unit);
        }
    }
    sums
}

#[multiversion(targets("x86_64+avx2"))]
fn logit(head: &Head, tuning: &Tuning, terms: &Terms) -> f32 {
    // Two chains of sums overlap in the processor.
    let (mut even, mut odd) = ([0.0; HIDDEN], [0.0; HIDDEN]);
    even.copy_from_slice(&tuning[TERMS..]);
    for pair in 0..TERMS / 2 {
        add_scaled(&mut even, &head.hidden[2 * pair], terms[2 * pair]);
        add_scaled(&mut odd, &head.hidden[2 * pair + 1], terms[2 * pair + 1]);
    }
    let mut lanes = [0.0; HIDDEN];
    for lane in 0..HIDDEN {
        let unit = even[lane] + odd[lane];
        lanes[lane] = if unit > 0.0 { unit } else { 0.0 } * head.out[lane]
            + (terms[lane] * tuning[lane] + terms[HIDDEN + lane] * tuning[HIDDEN + lane]);
    }
    let quarter = |at: usize| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

const _: () = assert!(TERMS == 2 * HIDDEN && HIDDEN == 16 && KINDS <= 32);
