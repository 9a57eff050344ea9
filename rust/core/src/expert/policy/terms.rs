//! Describes an action to the policy: its kind, and a few numbers of about unit size.
//!
//! A weights file knows kinds and terms by their places, so released ones must stay as they are.
//! Like the features, they say what a thing does and never which one it is.

use std::cell::OnceCell;

use super::railway::Layout;
use crate::{
    action::Action,
    bots::{Greedy, Heuristic},
    expert::{Features, summary::ComponentSummaries},
    ids::{City, Seat, Set},
    rules::Rules,
    state::{Player, State, Step, Task},
};

/// The length of [`Terms`].
pub const TERMS: usize = 32;
/// How many kinds of action have weights of their own.
pub const KINDS: usize = Kind::Other as usize + 1;
/// The terms that all kinds share. They come first.
const SHARED: usize = 6;

/// What describes one action.
pub type Terms = [f32; TERMS];
pub(super) type OwnTerms = [f32; TERMS - SHARED];

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Play,
    Rail,
    Lay,
    Recharge,
    DoAction,
    DoOther,
    Done,
    Fulfill,
    Build,
    UrbanSite,
    Piece,
    IndustrySite,
    Buy,
    Take,
    Space,
    Power,
    Fuel,
    Advance,
    Unlock,
    Marker,
    Nucleum,
    Boat,
    Setup,
    Other,
}

/// Lists the terms of a kind. An array is put in whole, with each amount divided by its scale.
macro_rules! terms {
    ($kind:expr $(, $values:expr $(=> $scale:expr)?)* $(,)?) => {{
        let (mut terms, mut count) = (super::terms::OwnTerms::default(), 0);
        $(for value in $values {
            terms[count] = crate::expert::features::Amount::float(value) $(* (1.0 / $scale))?;
            count += 1;
        })*
        ($kind, terms)
    }};
}
pub(super) use terms;

pub(super) type Description = (Kind, OwnTerms);

/// One seat at one decision.
pub(super) struct Decision<'a> {
    pub state: &'a State,
    pub rules: &'a Rules,
    pub summaries: &'a ComponentSummaries,
    pub seat: Seat,
    pub me: &'a Player,
    pub heuristic: Heuristic<'a>,
    pub layout: OnceCell<Layout>,
}

/// Calls `described` with each of `legal`, the place of its kind, and its terms. `prices` is
/// only room to work in.
#[inline]
pub(in crate::expert) fn describe_all(
    features: &Features,
    state: &State,
    seat: Seat,
    legal: &[Action],
    prices: &mut Vec<f32>,
    mut described: impl FnMut(Action, usize, &Terms),
) {
    let (rules, summaries, me) = (features.rules, &features.summaries, &state[seat]);
    let heuristic = Heuristic::new(&Greedy::TUNED, state, rules, seat);
    let decision =
        Decision { state, rules, summaries, seat, me, heuristic, layout: OnceCell::new() };
    prices.clear();
    decision.heuristic.rate(legal, |_, price| prices.push(price));
    let top = prices.iter().fold(f32::MIN, |top, &price| if price > top { price } else { top });
    let (thaler, workers) = (me.thaler.min(12) as f32 / 6.0, f32::from(me.workers.min(6)) / 3.0);
    let mut terms = [0.0; TERMS];
    (terms[0], terms[4], terms[5]) = (1.0, thaler, workers);
    for (&action, &price) in legal.iter().zip(&*prices) {
        let (kind, own) = decision.describe(action);
        terms[1] = (price - top).max(-30.0) / 10.0;
        terms[2] = (price - top).max(-3.0) / 3.0;
        terms[3] = price.clamp(-20.0, 40.0) / 15.0;
        terms[SHARED..].copy_from_slice(&own);
        described(action, kind as usize, &terms);
    }
}

impl Decision<'_> {
    #[inline]
    fn describe(&self, action: Action) -> Description {
        match (action, self.state.task) {
            (Action::Play(tile), _) => self.tile(Kind::Play, tile),
            (Action::Rail(tile), _) => self.tile(Kind::Rail, tile),
            (Action::Lay(at), Some(Task::Railway(task))) => self.lay(task.tile, at),
            (Action::Recharge, _) => self.recharge(0),
            (Action::RechargeWith(potential), _) => self.recharge(potential),
            (Action::Do(effect), _) => self.effect(effect, false),
            (Action::PatronDo(effect), _) => self.effect(effect, true),
            (Action::Done, _) => self.done(),
            (Action::Fulfill(contract), _) => self.contract(Kind::Fulfill, contract),
            (Action::Take(contract), _) => self.contract(Kind::Take, contract),
            (Action::Build(building), _) => self.build(building),
            (Action::UrbanSite(site), _) => self.urban_site(site),
            (Action::Mine(row) | Action::Turbine(row) | Action::CoalMine(row), _) => {
                self.piece(action, row)
            }
            (Action::IndustrySite(site), _) => self.industry_site(site),
            (Action::Buy(tile), Some(Task::Market(task))) => self.buy(task, tile),
            (Action::Space(space) | Action::Reward(space), _) => self.space(space),
            (Action::Power(_) | Action::PowerOnBoard(_), _) => self.power(action),
            (_, Some(Task::Energize(_))) => self.fuel(action),
            (Action::Advance(split), _) => self.advance(split),
            (Action::Unlock(technology), _) => self.unlock(technology),
            (Action::Marker(value), _) => self.marker(value),
            (Action::Nucleum(plant), _) => self.nucleum(plant),
            (Action::Boat(lane), _) => self.reach(Kind::Boat, self.rules.map.lanes[lane].between),
            (Action::Move(city), _) => self.reach(Kind::Other, Set::<City>::of(city)),
            (Action::Experiment(_) | Action::Pass | Action::Bid(_), _) => self.setup(action),
            _ => self.other(action),
        }
    }

    fn setup(&self, action: Action) -> Description {
        let highest = self.state.players.iter().map(|player| player.bid).max().unwrap_or(0);
        let bid = if let Action::Bid(bid) = action { bid } else { 0 };
        let raise = bid.saturating_sub(highest);
        terms!(Kind::Setup, [action == Action::Pass, bid > 0, raise == 1], [bid, raise, highest] => 10.0)
    }

    fn other(&self, action: Action) -> Description {
        let level = match self.state.pending.last() {
            Some(&Step::Technology { level, .. }) => level,
            _ => 0,
        };
        // The first terms of this kind are those of a move of the Presence marker.
        terms!(
            Kind::Other,
            [0.0; 14],
            [
                action == Action::Score,
                action == Action::Patron,
                action == Action::StoreAsWorker,
                matches!(action, Action::Store(_)),
                action == Action::ConvertWorker,
                matches!(action, Action::ConvertUranium(_)),
                self.is_nuclear_mine(action),
            ],
            [level] => 2.0,
        )
    }
}
