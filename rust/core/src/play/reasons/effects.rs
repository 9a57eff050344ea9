//! Why an effect, or the Patron, cannot be used.

use super::{Decision, Reason, shortfall::Need};
use crate::{
    action::Action,
    ids::Effect,
    play::{effects::options, patron::applicable},
    rules::{EffectKind, PatronPower},
    state::Step,
};

impl Decision<'_> {
    pub(super) fn why_no_effect(&self, action: Action) -> Option<Reason> {
        let Action::Do(effect) = action else { return self.why_no_patron(action) };
        let listed: Vec<Effect> = match self.step()? {
            Step::Actions { effects, .. } => effects.iter().collect(),
            Step::Rewards { effects, .. } => effects.iter().collect(),
            Step::Copy { level, .. } => self.state.copyable(self.rules, self.seat, level).collect(),
            Step::Effect { effect, .. } => vec![effect],
            _ => return None,
        };
        let offered = listed.iter().any(|listed| options(self.rules, listed).contains(&effect));
        offered.then(|| self.why_impossible(effect))?
    }

    /// None if the effect is possible.
    fn why_impossible(&self, effect: Effect) -> Option<Reason> {
        let Self { state, rules, seat, .. } = *self;
        if state.is_possible(rules, seat, effect) {
            return None;
        }
        let lacks = self.lacks(Some(Need::Electricity), |s| s.is_possible(rules, seat, effect));
        let none_left = |subject| Some(Reason::NoneLeft { subject });
        lacks.or_else(|| match &rules.effects[effect] {
            EffectKind::Urbanize(_) => Some(self.why_no_urbanize(effect)),
            EffectKind::Industrialize(_) => Some(self.why_no_industrialize(effect)),
            EffectKind::Energize(_) => Some(self.why_no_target(effect)),
            EffectKind::Develop(_) | EffectKind::TakeTile(_) => none_left("market"),
            EffectKind::TakeContract(_) if state.board.offer.iter().all(Option::is_none) => {
                none_left("offer")
            }
            EffectKind::TakeContract(_) => none_left("contract_space"),
            EffectKind::Unlock { .. } => none_left("technology"),
            EffectKind::CopyTechnology { .. } => none_left("copy"),
            EffectKind::PlaceBoat(_) => none_left("boat"),
            EffectKind::FulfillBoxedContract {} => none_left("box"),
            EffectKind::PlaceRailway { .. } if state.stock.drawable_tiles(rules).is_empty() => {
                none_left("deck")
            }
            EffectKind::PlaceRailway { .. } if self.player().reserve == 0 => none_left("reserve"),
            EffectKind::PlaceRailway { .. } => none_left("railway_space"),
            other => other.inner().iter().find_map(|&inner| self.why_impossible(inner)),
        })
    }

    fn why_no_patron(&self, action: Action) -> Option<Reason> {
        if !self.is_free() {
            return None;
        }
        let Some(patron) = &self.player().board(self.rules).patron else {
            return Some(Reason::Absent);
        };
        let (effect, otherwise) = match (action, &patron.power, self.step()) {
            (Action::Patron, &PatronPower::BetweenActions { effect }, _)
            | (
                Action::Patron,
                &PatronPower::AfterIndustrialize { effect },
                Some(Step::Patron { .. }),
            ) => (Some(effect), Reason::WrongMoment),
            (Action::Patron, PatronPower::AfterIndustrialize { .. }, _) => {
                (None, Reason::WrongMoment)
            }
            (
                Action::PatronDo(option),
                PatronPower::Boosts { boosts },
                Some(Step::Actions { effects, .. }),
            ) => {
                let boost = applicable(boosts, effects).find(|boost| boost.option == option)?;
                (Some(boost.boosted), Reason::NoUse)
            }
            _ => return None,
        };
        if self.player().patron_used {
            return Some(Reason::Already);
        }
        let lacks = self.lacks_for(action, Some(Need::Vp));
        // With more Thaler the action would still not be listed, so their lack is not the cause.
        let lasting =
            |reason: &Reason| !matches!(reason, Reason::Thaler { .. } | Reason::Workers { .. });
        Some(lacks.or_else(|| self.why_impossible(effect?).filter(lasting)).unwrap_or(otherwise))
    }
}
