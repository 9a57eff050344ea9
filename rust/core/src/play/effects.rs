//! Whether an effect is possible, what resolving it starts, and menus of effects.

use super::payment::Cost;
use crate::{
    action::{Action, Choices},
    ids::{Effect, Id, Seat},
    rules::{EffectKind, Event, Rules},
    state::{
        Boat, Cause, Energize, FulfillWindow, Industrialize, Market, Menu, Pay, State, Step,
        TakeContract, Task, Urbanize,
    },
};

impl State {
    /// The effects of common tiles are handled inline, and the others in a separate function.
    #[inline(always)]
    pub(super) fn is_possible(&self, rules: &Rules, seat: Seat, effect: Effect) -> bool {
        match rules.effects[effect] {
            EffectKind::Gain(_) => true,
            EffectKind::Urbanize(_) => Urbanize::new(seat, effect).can_start(self, rules),
            EffectKind::Industrialize(_) => Industrialize::new(seat, effect).can_start(self, rules),
            EffectKind::Develop(_) | EffectKind::TakeTile(_) => {
                Market::new(seat, effect).can_start(self, rules)
            }
            EffectKind::TakeContract(_) => TakeContract::new(seat, effect).can_start(self),
            EffectKind::Energize(_) => Energize::new(seat, effect).can_start(self, rules),
            _ => self.is_other_possible(rules, seat, effect),
        }
    }

    #[inline(never)]
    fn is_other_possible(&self, rules: &Rules, seat: Seat, effect: Effect) -> bool {
        let possible = |&effect: &Effect| self.is_possible(rules, seat, effect);
        match &rules.effects[effect] {
            &EffectKind::Unlock { level, required: true } => {
                self[seat].locked(rules, level).next().is_some()
            }
            &EffectKind::CopyTechnology { level } => {
                self.copyable(rules, seat, level).any(|e| possible(&e))
            }
            EffectKind::PlaceBoat(_) => Boat::new(seat, effect).can_start(self, rules),
            EffectKind::PlaceRailway { from_deck: true } => {
                self.can_draw_railway_with_worker(rules, self[seat])
            }
            EffectKind::FulfillBoxedContract {} => !self.stock.boxed_gold(rules).is_empty(),
            EffectKind::Pay { thaler, effect } => {
                self[seat].means().cover(Cost::thaler((*thaler).into())) && possible(effect)
            }
            EffectKind::May { effect } => possible(effect),
            EffectKind::Choice { options } => options.iter().any(possible),
            EffectKind::Sequence { parts } if rules.readings.skippable_parts => {
                parts.iter().any(possible)
            }
            EffectKind::Sequence { parts } => parts.first().is_some_and(possible),
            _ => true,
        }
    }

    #[inline(never)]
    pub(super) fn resolve_if_possible(&mut self, rules: &Rules, seat: Seat, effect: Effect) {
        if let EffectKind::Gain(gain) = &rules.effects[effect] {
            self.gain(rules, seat, gain);
        } else if self.is_possible(rules, seat, effect) {
            self.resolve(rules, seat, effect);
        }
    }

    /// Resolves an effect that is possible.
    pub(super) fn resolve(&mut self, rules: &Rules, seat: Seat, effect: Effect) {
        match &rules.effects[effect] {
            EffectKind::Gain(gain) => self.gain(rules, seat, gain),
            EffectKind::ForEach { count, gain } => {
                if let Some(gain) = rules.effects[*gain].fixed_gain() {
                    self.gain_repeatedly(rules, seat, gain, self.count(rules, &self[seat], count));
                }
            }
            &EffectKind::Unlock { level, required: false } => self.gain_technology(seat, level),
            &EffectKind::Unlock { level, .. } => self.pending.push(Step::Unlock { seat, level }),
            &EffectKind::CopyTechnology { level } => self.pending.push(Step::Copy { seat, level }),
            EffectKind::PlaceBoat(_) => self.task = Some(Task::Boat(Boat::new(seat, effect))),
            EffectKind::PlaceRailway { from_deck: false } => {
                self.pending.push(Step::Railway { seat, tile: None })
            }
            EffectKind::PlaceRailway { .. } => {
                self[seat].gain_workers(1);
                self.tell_changes(Cause::Effect);
                self.pending.push(Step::DrawRailway { seat });
            }
            EffectKind::FulfillBoxedContract {} => self.pending.push(Step::DrawBoxed { seat }),
            EffectKind::CountAsBuilding {} => {
                self.push_after_energize(rules, seat, None);
                self.pay_energize_rewards(
                    rules,
                    seat,
                    self[seat].triggers(rules, Event::Energized),
                );
            }
            EffectKind::Urbanize(_) => {
                self.task = Some(Task::Urbanize(Urbanize::new(seat, effect)))
            }
            EffectKind::Industrialize(_) => {
                self.task = Some(Task::Industrialize(Industrialize::new(seat, effect)));
            }
            EffectKind::Develop(_) | EffectKind::TakeTile(_) => {
                self.task = Some(Task::Market(Market::new(seat, effect)));
            }
            EffectKind::TakeContract(_) => {
                self.task = Some(Task::Contract(TakeContract::new(seat, effect)))
            }
            EffectKind::Energize(_) => {
                self.task = Some(Task::Energize(Energize::new(seat, effect)))
            }
            EffectKind::Pay { .. } => self.task = Some(Task::Pay(Pay { seat, effect })),
            &EffectKind::GainTiles { tiles } => {
                let new = (tiles & self.stock.tiles) - rules.decks.market_tiles();
                self.stock.tiles -= new;
                self[seat].pool |= new;
            }
            &EffectKind::May { effect } => self.offer(seat, effect),
            EffectKind::Choice { .. } => {
                self.pending.push(Step::Rewards { seat, effects: Menu::of(effect) })
            }
            EffectKind::Sequence { parts } if rules.readings.skippable_parts => {
                self.offer_parts(rules, seat, parts)
            }
            EffectKind::Sequence { parts } => self.push_effects(seat, parts.iter().copied()),
        }
    }

    /// Pushes the parts of a sequence so that the seat may skip each action among them.
    #[cold]
    fn offer_parts(&mut self, rules: &Rules, seat: Seat, parts: &[Effect]) {
        // Skipping the first of two equal actions would be the same as skipping the second.
        let repeated = matches!(*parts, [a, b, ..] if a == b && rules.effects[a].is_action());
        for &effect in parts[usize::from(repeated)..].iter().rev() {
            if rules.effects[effect].is_action() {
                self.offer(seat, effect);
            } else {
                self.pending.push(Step::Effect { seat, effect });
            }
        }
        if repeated {
            self.resolve_if_possible(rules, seat, parts[0]);
        }
    }

    /// Puts back what remains of an `Actions` step.
    #[inline]
    pub(super) fn keep_actions(
        &mut self,
        seat: Seat,
        effects: Menu<2>,
        window: Option<FulfillWindow>,
    ) {
        if !effects.is_empty() || window.is_some() {
            self.pending.push(Step::Actions { seat, effects, window });
        }
    }

    /// Pushes an effect that the seat may decline.
    pub(super) fn offer(&mut self, seat: Seat, effect: Effect) {
        self.pending.push(Step::Actions { seat, effects: Menu::of(effect), window: None });
    }

    /// Pushes effects so that they are resolved in the order given.
    #[inline]
    pub(super) fn push_effects(
        &mut self,
        seat: Seat,
        effects: impl DoubleEndedIterator<Item = Effect>,
    ) {
        effects.rev().for_each(|effect| self.pending.push(Step::Effect { seat, effect }));
    }

    /// Pushes the triggers of those of the events that happened, so that they resolve in order.
    #[inline]
    pub(super) fn push_triggers<const N: usize>(
        &mut self,
        rules: &Rules,
        seat: Seat,
        events: [(Event, bool); N],
    ) {
        self.push_triggers_of(rules, seat, self[seat].powers, events);
    }

    /// For the powers that the seat had when the events began.
    #[inline]
    pub(super) fn push_triggers_of<const N: usize>(
        &mut self,
        rules: &Rules,
        seat: Seat,
        powers: u32,
        events: [(Event, bool); N],
    ) {
        let board = self[seat].board(rules);
        for (event, happened) in events.into_iter().rev() {
            if board.listens(event, powers) && happened {
                self.push_effects(seat, board.triggers(event, powers));
            }
        }
    }

    /// Lists the possible effects of a menu, with a choice's options in place of the choice.
    #[inline(always)]
    pub(super) fn list_menu<const N: usize>(
        &self,
        rules: &Rules,
        seat: Seat,
        menu: Menu<N>,
        legal: &mut Choices,
    ) {
        self.list_options(rules, seat, menu.iter(), legal);
    }

    /// `do` must be a later kind of action than all that are listed.
    #[inline(always)]
    pub(super) fn list_options(
        &self,
        rules: &Rules,
        seat: Seat,
        effects: impl Iterator<Item = Effect>,
        legal: &mut Choices,
    ) {
        let mut words = [0u64; 4];
        for listed in effects {
            for &effect in options(rules, &listed) {
                words[effect.index() / 64] |=
                    u64::from(self.is_possible(rules, seat, effect)) << (effect.index() % 64);
            }
        }
        let [a, b, c, d] = words.map(u128::from);
        legal.add_bits(Action::Do(Effect::new(0)), a | b << 64);
        if c | d != 0 {
            legal.add_bits(Action::Do(Effect::new(128)), c | d << 64);
        }
    }
}

#[inline]
pub(super) fn options<'a>(rules: &'a Rules, listed: &'a Effect) -> &'a [Effect] {
    match &rules.effects[*listed] {
        EffectKind::Choice { options } => options,
        _ => std::slice::from_ref(listed),
    }
}

/// The menu without the effect, or else without the first choice that has it.
#[inline]
pub(super) fn without<const N: usize>(rules: &Rules, mut menu: Menu<N>, effect: Effect) -> Menu<N> {
    let index = menu.iter().position(|listed| listed == effect);
    let index = index.or_else(|| menu.iter().position(|l| options(rules, &l).contains(&effect)));
    menu.remove_at(index.expect("the effect was listed from this menu"));
    menu
}
