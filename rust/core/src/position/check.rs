//! The checks that need the whole position.

use super::read::Place;
use crate::{
    action::{Action, Split},
    error::{Checked, require},
    ids::{Contract, Effect, Id, Set},
    rules::{CONTRACT_SPACES, ContractDeck, EffectKind, MAX_PENDING, Rules, SETUP_CARDS},
    state::{EndCondition, Phase, State, Step, TurnKind},
};

impl State {
    pub(super) fn check(&self, rules: &Rules) -> Checked {
        if let Some(space) = (self.board.laid - self.supported_spaces(rules)).first() {
            let place = Place(self.railway_owner(space), "railways");
            require!(false, place, "{} is next to neither a city nor a tile", rules.name(space));
        }
        match self.phase {
            Phase::Setup => self.check_setup(rules)?,
            _ => self.check_play(rules)?,
        }
        self.check_barons(rules)?;
        self.check_ending(rules)?;
        self.check_pending(rules)
    }

    /// The rest of the setup must find what it draws.
    fn check_setup(&self, rules: &Rules) -> Checked {
        let untouched =
            self.run.turn == 0 && self.turn_player.index() == 0 && self.turn_kind.is_none();
        require!(
            untouched && !self.contract_fulfilled && !self.unlocked,
            "phase",
            "no turn has begun during the setup"
        );
        require!(self.task.is_none(), "action", "no action is under way during the setup");
        let (tiles, contracts) = self.removed(rules);
        let dealt = self.players[..rules.players].iter().all(|player| {
            let (others, initial) = player.contracts.split_at(CONTRACT_SPACES - 1);
            let initial: Set<Contract> = initial.iter().flatten().copied().collect();
            let starting = player.experiment.map_or(Set::EMPTY, |e| rules.experiments[e].tiles);
            (initial - rules.decks.contracts(ContractDeck::Initial)).is_empty()
                && others.iter().all(Option::is_none)
                && player.covered.iter().all(Option::is_none)
                && player.fulfilled.is_empty()
                && player.pool == starting
                && player.played.is_empty()
                && player.presence.is_empty()
        });
        require!(
            dealt && tiles.is_empty() && contracts.is_empty(),
            "players",
            "during the setup seats have no pieces on the map, only their starting tiles and Initial \
             Contract, and nothing is removed"
        );
        let (revealed, offer) = (self.board.experiments.len(), self.run.offer.unwrap_or(0));
        require!(revealed <= offer.into(), "board.experiments", "{offer} are drawn in this game");
        let cards = self.board.setup_cards.len() as usize;
        // A Baron draws more for its first Building.
        require!(
            cards <= SETUP_CARDS || rules.is_solo(),
            "board.setup_cards",
            "at most {SETUP_CARDS} are drawn"
        );
        Ok(())
    }

    fn check_play(&self, rules: &Rules) -> Checked {
        for seat in rules.all_seats() {
            require!(
                self[seat].experiment.is_some(),
                Place(Some(seat), "experiment"),
                "is needed after the setup"
            );
        }
        let board = &self.board;
        require!(
            !board.milestones.contains(&None),
            "board.milestones",
            "must be full after the setup"
        );
        require!(
            board.setup_cards.is_empty(),
            "board.setup_cards",
            "must be empty after the setup"
        );
        let cleared = board.experiments.is_empty() && board.passed[0].is_none();
        require!(cleared, "board", "`experiments` and `passed` must be empty after the setup");
        let busy = self.task.is_some()
            || !self.pending.is_empty()
            || self.contract_fulfilled
            || self.unlocked;
        // Only a free action comes before the turn is opened.
        let opened = self.turn_kind.is_some();
        require!(
            opened || !busy || rules.has_free_actions,
            "turn_kind",
            "must be set once a turn is under way"
        );
        require!(
            !self.is_over() || !opened && !busy,
            "turn_kind",
            "no turn is under way once the game is over"
        );
        let capped = self.run.turn >= self.run.max_turns;
        require!(
            self.phase == Phase::Over || capped == self.is_truncated(),
            "turn",
            "a game is truncated exactly when it reaches max_turns ({})",
            self.run.max_turns
        );
        Ok(())
    }

    fn check_ending(&self, rules: &Rules) -> Checked {
        let players = &self.players[..rules.seats];
        for condition in EndCondition::ALL {
            let holds = match condition {
                EndCondition::Tiles => self.stock.drawable_tiles(rules).is_empty(),
                EndCondition::Contracts => !self.stock.has_contracts(),
                EndCondition::Recharges => self.all_have_recharged_enough(rules),
                EndCondition::Technologies => {
                    players.iter().any(|p| p.experiment.is_some() && p.has_every_technology(rules))
                }
                EndCondition::Vp => {
                    rules.all_seats().any(|seat| self.has_reached_flag(rules, seat))
                }
            };
            // The last marker is placed before its turn ends and meets the condition.
            let due =
                condition == EndCondition::Recharges && self.turn_kind == Some(TurnKind::Recharge);
            let (listed, name) = (self.has_met(condition), || rules.names.write(&condition));
            // A Patron's cost can take a seat back below the flag.
            let past =
                condition == EndCondition::Vp && players.iter().any(|player| player.patron_used);
            require!(
                holds || !listed || past,
                "end_conditions",
                "lists {}, which is not met",
                name()
            );
            require!(listed || !holds || due, "end_conditions", "lacks {}, which is met", name());
        }
        let (triggered, most) = (self.end_is_triggered(rules), self.turns_after_trigger(rules));
        let fits = match self.turns_left {
            _ if self.phase == Phase::Over => triggered && self.turns_left == Some(0),
            Some(turns) => {
                triggered && (turns == most || turns.checked_add(rules.seats as u8) == Some(most))
            }
            None => !triggered,
        };
        require!(
            fits,
            "turns_left",
            "must be set exactly when {} end conditions are met, and end the game with the last seat",
            rules.setup.end_conditions
        );
        Ok(())
    }

    fn check_pending(&self, rules: &Rules) -> Checked {
        let has_id = |&effect: &Effect| rules.id(Action::Do(effect)) != u16::MAX;
        let choosable = |effect| match &rules.effects[effect] {
            EffectKind::Choice { options } => options.iter().all(has_id),
            _ => has_id(&effect),
        };
        for (index, &step) in self.pending.iter().rev().enumerate() {
            let place = format_args!("pending[{index}]");
            require!(
                self.step_fits_seat_and_phase(rules, step),
                place,
                "does not fit the phase or the seat"
            );
            let fits = match step {
                Step::Effect { effect, .. } if rules.keeps_steps_open => {
                    !rules.effects[effect].is_action() || has_id(&effect)
                }
                Step::Actions { effects, .. } => effects.iter().all(choosable),
                Step::Rewards { effects, .. } => effects.iter().all(choosable),
                Step::Uranium { count, .. } => count > 0,
                Step::Income { count, .. } => {
                    let split = || Split::all(count).map(Action::Advance);
                    count <= Split::MOST_STEPS && split().all(|action| rules.id(action) != u16::MAX)
                }
                Step::Technology { level, .. }
                | Step::Unlock { level, .. }
                | Step::Copy { level, .. } => (1..=3).contains(&level),
                Step::RefillOffer { deck, .. } => {
                    matches!(deck, ContractDeck::Silver | ContractDeck::Gold)
                }
                _ => true,
            };
            require!(fits, place, "holds an amount, deck or effect that this step cannot offer");
        }
        let seats = self.players[..rules.players]
            .iter()
            .filter_map(|player| Some((player.experiment?, player.powers)));
        let most = MAX_PENDING - rules.depth.headroom(seats);
        require!(self.pending.len() <= most, "pending", "this position has room for {most} steps");
        let finishable = self.task.is_none_or(|task| task.can_finish(self, rules));
        require!(
            finishable,
            "action",
            "its choices are not legal, or it cannot be finished and paid"
        );
        Ok(())
    }
}
