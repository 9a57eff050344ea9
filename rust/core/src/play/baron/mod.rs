//! Runs a Baron's step by its compiled rules. It knows mechanisms, and no priority or amount.
//!
//! A step that needs chance stops before it has changed anything, and runs again with the outcome.

mod deeds;
mod facts;
mod operations;
mod picking;
mod railways;
mod texts;
mod values;

use super::Node;
use crate::{
    action::{Action, Choices},
    ids::{Effect, Id, Seat, UrbanSite},
    rules::{MAX_PENDING, Rules, SoloRules, baron::Kind},
    state::{Menu, State, Step, Stream},
};

/// The steps that Barons can add from the opening of one's turn to the next, so that none is endless.
const MAX_STEPS: u16 = 1000;

/// Things of one kind, as the bits of their indices.
type ThingSet = u128;

fn each(mut things: ThingSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (things != 0).then(|| things.trailing_zeros() as usize)?;
        things &= things - 1;
        Some(index)
    })
}

/// Why a step ends early.
enum Halt {
    Stop,
    /// It waits for this step, which makes a draw.
    Await(Step),
    /// It waits for one of the outcomes that it has listed.
    Lots,
}

type Flow<T = ()> = Result<T, Halt>;

/// The interpreter's context for one step of a Baron.
struct Baron<'a> {
    state: &'a mut State,
    rules: &'a Rules,
    solo: &'a SoloRules,
    seat: Seat,
    /// The thing of each `Kind` that it looks at.
    things: [Option<u8>; Kind::COUNT],
    /// The site and the matched halves that the step names.
    subject: Option<UrbanSite>,
    matched: Menu<4>,
    tiles_taken: u8,
    /// What chance gave when this step last drew lots, and where to list the lots of a new draw.
    outcome: Option<Action>,
    lots: &'a mut Choices,
    /// A step that has changed something cannot run again, and so cannot wait for chance.
    has_side_effects: bool,
    /// The reason for each `Kind`'s pick, then that of the last option; empty unless it is told.
    reasons: Vec<String>,
}

impl State {
    /// Works on the Baron's step that is next. It stays if it lists lots in `legal`.
    #[inline(never)]
    pub(super) fn work_on_baron(
        &mut self,
        rules: &Rules,
        outcome: Option<Action>,
        legal: &mut Choices,
    ) -> Option<Node> {
        let (step, solo) = (self.pending.pop()?, rules.solo());
        let mut baron = Baron {
            reasons: if self.run.told { vec![String::new(); Kind::COUNT + 1] } else { Vec::new() },
            state: self,
            rules,
            solo,
            seat: step.seat()?,
            things: [None; Kind::COUNT],
            subject: None,
            matched: Menu::EMPTY,
            tiles_taken: 0,
            outcome,
            lots: legal,
            has_side_effects: false,
        };
        let job = match step {
            Step::Baron { job, tile, site, city, .. } => {
                baron.subject = site;
                baron.look_at(Kind::Tile, tile.map(Id::index));
                baron.look_at(Kind::Site, site.map(Id::index));
                baron.look_at(Kind::City, city.map(Id::index));
                job
            }
            Step::BaronActions { effects, .. } => {
                (baron.matched, baron.has_side_effects) = (effects, true);
                solo.actions_job
            }
            _ => unreachable!("only a Baron's steps are handed over"),
        };
        if job == solo.setup_job {
            baron.take_seat();
        }
        match baron.run(&solo.jobs[job].deeds) {
            Ok(()) | Err(Halt::Stop) => None,
            Err(Halt::Await(draw)) => {
                self.pending.extend([step, draw]);
                None
            }
            Err(Halt::Lots) => {
                self.pending.push(step);
                Some(Node::Chance(Stream::Baron))
            }
        }
    }
}

impl Baron<'_> {
    #[inline]
    fn thing(&self, kind: Kind) -> Option<usize> {
        self.things[kind as usize].map(usize::from)
    }

    #[inline]
    fn id<I: Id>(&self, kind: Kind) -> Option<I> {
        self.thing(kind).map(I::new)
    }

    #[inline]
    fn look_at(&mut self, kind: Kind, thing: Option<usize>) {
        self.things[kind as usize] = thing.map(|index| index as u8);
    }

    /// Does the work while it looks at another thing of this kind.
    #[inline]
    fn with<T>(
        &mut self,
        kind: Kind,
        thing: Option<usize>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let before = self.things[kind as usize];
        self.look_at(kind, thing);
        let result = work(self);
        self.things[kind as usize] = before;
        result
    }

    #[inline]
    fn all(&self, kind: Kind) -> ThingSet {
        self.solo.things[kind as usize]
    }

    /// The thing of the second kind that belongs to this one.
    fn linked(&self, from: Kind, thing: usize, to: Kind) -> Option<usize> {
        let map = &self.rules.map;
        match (from, to) {
            (Kind::City, Kind::City) => Some(thing),
            (Kind::Site, Kind::City) => Some(map.urban_sites.values()[thing].city.index()),
            (Kind::Industry, Kind::City) => Some(map.industry_sites.values()[thing].city.index()),
            (Kind::Plant, Kind::City) => Some(map.plants.values()[thing].city.index()),
            (Kind::SetupCard, Kind::City) => map.setup_cards.values()[thing].neutral.map(Id::index),
            (Kind::Site, Kind::Building) => self.state.board.buildings[thing].map(Id::index),
            (Kind::Tile, Kind::Tile) => {
                let mut rest = self.queue().iter().skip_while(|tile| tile.index() != thing);
                rest.nth(1).map(|tile| tile.index())
            }
            (Kind::Way, Kind::Half) => {
                self.only_match(thing).map(|(effect, _)| Effect::index(effect))
            }
            _ => None,
        }
    }

    /// Adds a step of its own, unless a limit forbids it.
    fn push(&mut self, step: Step) {
        if self.state.run.loop_counters.baron_steps < MAX_STEPS && self.has_room() {
            self.state.run.loop_counters.baron_steps += 1;
            self.state.pending.push(step);
        }
    }

    /// Whether a step fits the stack, with one left for a draw that it may wait for.
    fn has_room(&self) -> bool {
        self.state.pending.len() + 2 <= MAX_PENDING
    }
}
