//! Patrons: once a game, in an own turn, for VP.

use crate::{
    action::{Action, Choices},
    ids::{Effect, Seat},
    rules::{Boost, EffectKind, Patron, PatronPower, Rules},
    state::{Cause, Energize, FulfillWindow, Menu, State, Step},
};

impl State {
    #[inline]
    fn unused_patron<'a>(&self, rules: &'a Rules, seat: Seat) -> Option<&'a Patron> {
        let patron = self[seat].board(rules).patron.as_ref()?;
        (seat == self.turn_player && !self[seat].patron_used).then_some(patron)
    }

    #[inline]
    pub(super) fn usable_patron<'a>(&self, rules: &'a Rules, seat: Seat) -> Option<&'a Patron> {
        self.unused_patron(rules, seat).filter(|patron| self[seat].vp >= patron.cost.into())
    }

    /// Whether the seat's Patron may follow an Industrialize; if `priced`, with its present VP.
    #[inline]
    pub(super) fn patron_follows(&self, rules: &Rules, seat: Seat, priced: bool) -> bool {
        let patron =
            if priced { self.usable_patron(rules, seat) } else { self.unused_patron(rules, seat) };
        patron.is_some_and(|patron| matches!(patron.power, PatronPower::AfterIndustrialize { .. }))
    }

    #[inline]
    pub(super) fn list_patron(
        &self,
        rules: &Rules,
        step: Option<Step>,
        at_break: bool,
        legal: &mut Choices,
    ) {
        let seat = self.turn_player;
        let Some(patron) = self.usable_patron(rules, seat) else { return };
        let effect = match (&patron.power, step) {
            (&PatronPower::BetweenActions { effect }, _) if at_break => effect,
            (&PatronPower::AfterIndustrialize { effect }, Some(Step::Patron { .. })) => effect,
            (PatronPower::Boosts { boosts }, Some(Step::Actions { effects, .. })) => {
                for boost in
                    applicable(boosts, effects).filter(|boost| self.helps(rules, seat, boost))
                {
                    legal.insert(Action::PatronDo(boost.option));
                }
                return;
            }
            _ => return,
        };
        if self.is_possible(rules, seat, effect) {
            legal.insert(Action::Patron);
        } else if at_break && self.lacks_only_a_reserve(rules, seat, effect) {
            legal.insert(Action::ConvertWorker);
        }
    }

    /// The one case in which converting a Worker before any payment opens a choice.
    fn lacks_only_a_reserve(&self, rules: &Rules, seat: Seat, effect: Effect) -> bool {
        let from_deck =
            matches!(rules.effects[effect], EffectKind::PlaceRailway { from_deck: true });
        from_deck && self[seat].reserve == 0 && self[seat].workers > 0 && {
            let mut player = self[seat];
            player.convert(Action::ConvertWorker);
            self.can_draw_railway_with_worker(rules, player)
        }
    }

    fn helps(&self, rules: &Rules, seat: Seat, boost: &Boost) -> bool {
        if rules.terms[boost.boosted].remote > rules.terms[boost.option].remote {
            return Energize::new(seat, boost.boosted).has_use_for_remote_cubes(self, rules);
        }
        self.is_possible(rules, seat, boost.boosted)
    }

    pub(super) fn use_patron(&mut self, rules: &Rules, seat: Seat) {
        if let PatronPower::BetweenActions { effect } | PatronPower::AfterIndustrialize { effect } =
            self.pay_patron(rules, seat).power
        {
            self.resolve(rules, seat, effect);
        }
    }

    /// Resolves a boosted action of an `Actions` step that has left the stack.
    pub(super) fn use_boost(
        &mut self,
        rules: &Rules,
        seat: Seat,
        mut effects: Menu<2>,
        window: Option<FulfillWindow>,
        option: Effect,
    ) {
        let boosts = match &self.pay_patron(rules, seat).power {
            PatronPower::Boosts { boosts } => &boosts[..],
            _ => &[],
        };
        let boost = applicable(boosts, effects).find(|boost| boost.option == option);
        let boost = boost.expect("the option was listed from these boosts");
        effects.remove_at(usize::from(effects.iter().next() != Some(boost.listed)));
        self.keep_actions(seat, effects, window);
        self.resolve(rules, seat, boost.boosted);
    }

    fn pay_patron<'a>(&mut self, rules: &'a Rules, seat: Seat) -> &'a Patron {
        let patron = self.usable_patron(rules, seat).expect("the Patron was listed as usable");
        self[seat].vp -= u32::from(patron.cost);
        self[seat].patron_used = true;
        self.tell_changes(Cause::Patron);
        patron
    }
}

pub(super) fn applicable(boosts: &[Boost], effects: Menu<2>) -> impl Iterator<Item = &Boost> {
    boosts.iter().filter(move |boost| effects.iter().any(|listed| listed == boost.listed))
}
