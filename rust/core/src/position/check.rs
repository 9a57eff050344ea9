//! The checks of the phase and the end conditions, which need the whole position.

use super::read::Place;
use crate::{
    error::{Faults, check},
    ids::{Contract, Id, Set},
    rules::{CONTRACT_SPACES, ContractDeck, Rules, SETUP_CARDS},
    state::{EndCondition, Phase, State},
};

impl State {
    pub(super) fn check(&self, rules: &Rules, faults: &mut Faults) {
        for space in self.board.laid - self.supported_spaces(rules) {
            let place = Place(self.railway_owner(space), "railways");
            faults.add(
                place,
                format_args!("{} is next to neither a city nor a tile", rules.name(space)),
            );
        }
        match self.phase {
            Phase::Setup => self.check_setup(rules, faults),
            _ => self.check_play(rules, faults),
        }
        self.check_barons(rules, faults);
        self.check_ending(rules, faults);
        self.check_recharges(rules, faults);
        self.check_pending(rules, faults);
    }

    /// The rest of the setup must find what it draws.
    fn check_setup(&self, rules: &Rules, faults: &mut Faults) {
        let untouched =
            self.run.turn == 0 && self.turn_player.index() == 0 && self.turn_kind.is_none();
        check!(
            faults,
            untouched && !self.contract_fulfilled && !self.unlocked,
            "phase",
            "no turn has begun during the setup"
        );
        check!(faults, self.task.is_none(), "action", "no action is under way during the setup");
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
        check!(
            faults,
            dealt && tiles.is_empty() && contracts.is_empty(),
            "players",
            "during the setup seats have no pieces on the map, only their starting tiles and Initial \
             Contract, and nothing is removed"
        );
        let (revealed, offer) = (self.board.experiments.len(), self.run.offer.unwrap_or(0));
        check!(
            faults,
            revealed <= offer.into(),
            "board.experiments",
            "{offer} are drawn in this game"
        );
        let cards = self.board.setup_cards.len() as usize;
        // A Baron draws more for its first Building.
        check!(
            faults,
            cards <= SETUP_CARDS || rules.is_solo(),
            "board.setup_cards",
            "at most {SETUP_CARDS} are drawn"
        );
    }

    fn check_play(&self, rules: &Rules, faults: &mut Faults) {
        for seat in rules.all_seats() {
            check!(
                faults,
                self[seat].experiment.is_some(),
                Place(Some(seat), "experiment"),
                "is needed after the setup"
            );
        }
        let board = &self.board;
        check!(
            faults,
            !board.milestones.contains(&None),
            "board.milestones",
            "must be full after the setup"
        );
        check!(
            faults,
            board.setup_cards.is_empty(),
            "board.setup_cards",
            "must be empty after the setup"
        );
        let cleared = board.experiments.is_empty() && board.passed[0].is_none();
        check!(
            faults,
            cleared,
            "board",
            "`experiments` and `passed` must be empty after the setup"
        );
        let busy = self.task.is_some()
            || !self.pending.is_empty()
            || self.contract_fulfilled
            || self.unlocked;
        // Only a free action comes before the turn is opened.
        let opened = self.turn_kind.is_some();
        check!(
            faults,
            opened || !busy || rules.has_free_actions,
            "turn_kind",
            "must be set once a turn is under way"
        );
        check!(
            faults,
            !self.is_over() || !opened && !busy,
            "turn_kind",
            "no turn is under way once the game is over"
        );
        let capped = self.run.turn >= self.run.max_turns;
        check!(
            faults,
            self.phase == Phase::Over || capped == self.is_truncated(),
            "turn",
            "a game is truncated exactly when it reaches max_turns ({})",
            self.run.max_turns
        );
    }

    fn check_ending(&self, rules: &Rules, faults: &mut Faults) {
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
            // `check_recharges` has the condition that is met only when the turn ends.
            let due = condition == EndCondition::Recharges;
            let (listed, name) = (self.has_met(condition), || rules.names.write(&condition));
            // A Patron's cost can take a seat back below the flag.
            let past =
                condition == EndCondition::Vp && players.iter().any(|player| player.patron_used);
            check!(
                faults,
                holds || !listed || past,
                "end_conditions",
                "lists {}, which is not met",
                name()
            );
            check!(
                faults,
                listed || !holds || due,
                "end_conditions",
                "lacks {}, which is met",
                name()
            );
        }
        let (triggered, most) = (self.end_is_triggered(rules), self.turns_after_trigger(rules));
        let fits = match self.turns_left {
            _ if self.phase == Phase::Over => triggered && self.turns_left == Some(0),
            Some(turns) => {
                triggered && (turns == most || turns.checked_add(rules.seats as u8) == Some(most))
            }
            None => !triggered,
        };
        check!(
            faults,
            fits,
            "turns_left",
            "must be set exactly when {} end conditions are met, and end the game with the last seat",
            rules.setup.end_conditions
        );
    }
}
