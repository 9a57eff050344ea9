//! Why a tile, Contract, Technology, space or conversion cannot be chosen.

use super::{Decision, Reason, shortfall::Need};
use crate::{
    action::Action,
    ids::{Contract, Id, Technology, Tile},
    state::{Phase, Step, Task},
};

impl Decision<'_> {
    /// For the kinds that a decision may be about although none of them is legal.
    pub(super) fn why_not_in_turn(&self, action: Action) -> Option<Reason> {
        let (player, opens) = (self.player(), self.opens_turn());
        let or_lacks = |first, cause| self.lacks_for(action, first).or(Some(cause));
        let in_pool = |tile, cause| match (player.pool.contains(tile), player.played.contains(tile))
        {
            (true, _) => or_lacks(None, cause),
            (_, true) => Some(Reason::Played),
            _ => Some(Reason::Absent),
        };
        let no_space = Reason::NoneLeft { subject: "railway_space" };
        match (action, self.step()) {
            (Action::RechargeWith(_), _) if opens && player.potential == 0 => Some(Reason::Absent),
            (Action::RechargeWith(_), _) if opens => {
                or_lacks(Some(Need::Potential), Reason::NoSlot)
            }
            (Action::Play(tile), _) if opens => in_pool(tile, Reason::NoSlot),
            (Action::Play(tile), Some(Step::Follower { .. })) => in_pool(tile, Reason::WrongKind),
            (Action::Rail(tile), _) if opens => in_pool(tile, no_space),
            (Action::Rail(tile), Some(Step::Railway { tile: only, .. }))
                if only.is_none_or(|only| only == tile) =>
            {
                in_pool(tile, no_space)
            }
            (Action::Fulfill(contract), Some(Step::Actions { window: Some(_), .. })) => {
                self.why_not_fulfilled(contract)
            }
            (Action::Unlock(technology), _) => self.why_locked(technology),
            (Action::Move(_), _) if self.state.phase == Phase::Setup => {
                self.asks(action).then_some(Reason::Full)
            }
            (Action::Move(city), _) if self.is_free() && player.modifiers.espionage() => {
                let is_there = player.presence_marker == Some(city);
                if is_there { Some(Reason::Already) } else { self.lacks_for(action, None) }
            }
            (Action::Store(row), Some(Step::Uranium { .. })) => {
                Some(if player.mines[row.index()].is_some() {
                    Reason::Full
                } else {
                    Reason::Unbuilt
                })
            }
            _ => None,
        }
    }

    fn why_not_fulfilled(&self, contract: Contract) -> Option<Reason> {
        let (Self { state, rules, .. }, player, slot) = (*self, self.player(), Some(contract));
        let amount = state.missing_for(rules, player, contract);
        self.is_free().then(|| {
            if player.covered.contains(&slot) {
                Reason::Covered
            } else if !player.contracts.contains(&slot) && !state.board.purple.contains(&slot) {
                Reason::Absent
            } else if amount > 0 {
                Reason::Requirement { amount }
            } else if state.contract_fulfilled {
                Reason::OnceATurn
            } else {
                Reason::WrongMoment
            }
        })
    }

    fn why_locked(&self, technology: Technology) -> Option<Reason> {
        let (player, rules) = (self.player(), self.rules);
        let cause = match self.step() {
            Some(Step::Technology { level, .. } | Step::Unlock { level, .. }) => {
                Some(Reason::Level { amount: level.into() })
            }
            _ if !self.is_free() || !player.modifiers.technology_points() => return None,
            _ if self.state.unlocked => Some(Reason::OnceATurn),
            _ => self.lacks_for(Action::Unlock(technology), Some(Need::TechnologyPoints)),
        };
        if !player.board(rules).technologies.contains(&technology) {
            Some(Reason::Absent)
        } else if player.technologies(rules).contains(technology) {
            Some(Reason::Already)
        } else {
            cause
        }
    }

    pub(super) fn why_no_tile(&self, tile: Tile) -> Option<Reason> {
        let Some(Task::Market(task)) = self.state.task else { return None };
        if task.closed || task.tiles.contains(&Some(tile)) {
            return None;
        }
        let in_market = self.state.board.market.contains(&Some(tile));
        let cause = if in_market { Reason::NotRightmost } else { Reason::Absent };
        self.lacks_for(Action::Buy(tile), None).or(Some(cause))
    }

    /// For the kinds of which the decision offers another.
    pub(super) fn why_not_this_one(&self, action: Action) -> Option<Reason> {
        let Self { state, rules, .. } = *self;
        let or_lacks = |first, cause| self.lacks_for(action, first).unwrap_or(cause);
        Some(match action {
            Action::Lay(at) if state.board.laid.contains(at.space()) => Reason::Occupied,
            Action::Lay(at) if !state.supported_spaces(rules).contains(at.space()) => {
                Reason::Unsupported
            }
            Action::Lay(_) => or_lacks(None, Reason::ShortLink),
            Action::Boat(_) => or_lacks(None, Reason::Already),
            Action::Marker(_) => or_lacks(Some(Need::Achievements), Reason::TierTaken),
            Action::Space(_) | Action::Nucleum(_) => Reason::Occupied,
            Action::Reward(_) => Reason::Already,
            Action::Experiment(board)
                if state.players.iter().any(|seat| seat.experiment == Some(board)) =>
            {
                Reason::Occupied
            }
            _ => Reason::Absent,
        })
    }

    pub(super) fn why_no_conversion(&self, action: Action) -> Reason {
        let player = self.player();
        let (held, is_spare) = match action {
            Action::ConvertUranium(row) => {
                (player.uranium[row.index()], self.state.convertible(self.seat).1.contains(row))
            }
            _ => (player.workers, true),
        };
        if held == 0 {
            Reason::NothingToConvert
        } else if !is_spare || self.state.converts_any_time() {
            Reason::Committed
        } else {
            Reason::NotShort
        }
    }
}
