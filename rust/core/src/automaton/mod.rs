//! The seam for automated seats.
//!
//! The core keeps a Baron's pieces, queue and pending steps, and knows nothing of its choices. When
//! such a step is next, it calls the ruleset's [`Automaton`], which reads a [`View`] and carries out
//! primitive operations on a [`Table`]. `nucleum.baron.table` documents each of them.

mod operations;
mod view;

use std::{fmt::Debug, sync::Arc};

pub use view::View;

use crate::{
    action::{Action, Legal},
    error::{Checked, InvalidData, require},
    ids::{Effect, Id, Job, Seat},
    rules::{MAX_PENDING, Rules, Subject},
    state::{State, Step},
};

/// The automaton could not go on. It keeps the cause for its owner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Halt;

/// The logic of the Barons. It keeps no state of its own.
pub trait Automaton: Debug + Send + Sync {
    /// Works on the Barons' steps while one is next. If one needs a draw, it stays, and its equally
    /// likely outcomes go to `draw`; the next call then brings the `outcome`.
    ///
    /// A failure leaves the state as it was.
    fn act(&self, state: &mut State, outcome: Option<Action>, draw: &mut Legal)
    -> Result<(), Halt>;
}

/// What a step gives its job to work on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Argument {
    /// The index of a tile, site or city, if the job names one.
    Subject(Option<usize>),
    Effects(Vec<usize>),
}

/// A position in the hands of an automaton. Things are named by their index in the ruleset.
#[derive(Debug)]
pub struct Table {
    pub state: State,
    rules: Arc<Rules>,
    /// The step last taken, whose Baron the view and the operations are for.
    step: Step,
    seat: Seat,
}

impl Table {
    /// For the rules of a solo game.
    pub fn new(rules: Arc<Rules>, state: State) -> Self {
        let seat = Seat::new(rules.seats - 1);
        Self { state, step: Step::baron(seat, rules.solo().turn_job), rules, seat }
    }

    /// Removes the next step if it is a Baron's to work on, and returns its job.
    pub fn take_step(&mut self) -> Option<(usize, Argument)> {
        let step = *self.state.pending.last()?;
        let (seat, job, argument) = match step {
            Step::Baron { seat, job, tile, site, city } => {
                let subject = tile.map(Id::index).or(site.map(Id::index)).or(city.map(Id::index));
                (seat, job, Argument::Subject(subject))
            }
            Step::BaronActions { seat, effects } => {
                let effects = effects.iter().map(Id::index).collect();
                (seat, self.rules.solo().actions_job, Argument::Effects(effects))
            }
            _ => return None,
        };
        self.state.pending.pop();
        (self.step, self.seat) = (step, seat);
        Some((job.index(), argument))
    }

    /// Puts the step last taken back, to wait for a draw.
    pub fn keep_step(&mut self) -> Checked {
        self.push_step(self.step)
    }

    pub fn push(&mut self, job: usize, subject: Option<usize>) -> Checked {
        let (seat, job) = (self.seat, self.id::<Job>(job)?);
        let of = |kind| subject.filter(|_| self.rules.solo().jobs[job].subject == Some(kind));
        let tile = of(Subject::Tile).map(|tile| self.id(tile)).transpose()?;
        let site = of(Subject::Site).map(|site| self.id(site)).transpose()?;
        let city = of(Subject::City).map(|city| self.id(city)).transpose()?;
        self.push_step(Step::Baron { seat, job, tile, site, city })
    }

    pub fn push_actions(&mut self, effects: Vec<usize>) -> Checked {
        require!(effects.len() <= 4, "pending", "a Baron's step holds at most 4 actions");
        let effects = effects.into_iter().map(|e| self.id::<Effect>(e)).collect::<Checked<_>>()?;
        self.push_step(Step::BaronActions { seat: self.seat, effects })
    }

    pub fn push_roll(&mut self) -> Checked {
        self.push_step(Step::Roll { seat: self.seat })
    }

    pub fn push_logic_draw(&mut self) -> Checked {
        self.push_step(Step::DrawLogic { seat: self.seat })
    }

    pub fn push_market_refill(&mut self) -> Checked {
        self.push_step(Step::RefillMarket { seat: self.seat })
    }

    fn push_step(&mut self, step: Step) -> Checked {
        self.make_room(1)?;
        self.state.pending.push(step);
        Ok(())
    }

    fn make_room(&self, steps: usize) -> Checked {
        require!(self.state.pending.len() + steps <= MAX_PENDING, "pending", "has too many steps");
        Ok(())
    }

    fn id<I: Id>(&self, index: usize) -> Checked<I> {
        let exists = index < self.rules.names.count::<I>();
        exists
            .then(|| I::new(index))
            .ok_or_else(|| InvalidData::new(".", format_args!("there is no {} {index}", I::NOUN)))
    }
}
