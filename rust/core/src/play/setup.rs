//! The setup. Its next part is whatever the table still lacks.

use super::{Node, draw::draw};
use crate::{
    action::{Action, Choices},
    error::{InvalidData, require},
    ids::{Building, Card, City, Id, IndustrySite, Milestone, Set, UrbanSite},
    rules::{CONTRACT_SPACES, ContractDeck, OFFER_SLOTS, Rules, SETUP_CARDS},
    state::{EventKind, Experiments, Phase, Settings, State, Step, Stream},
};

impl State {
    /// A new game before its first draw.
    pub fn new(rules: &Rules, settings: &Settings) -> Result<Self, InvalidData> {
        let (mut state, setup) = (Self::empty(rules, settings), &rules.setup);
        for (steps_left, area) in state.board.coal.iter_mut().zip(rules.map.coal_areas.values()) {
            *steps_left = 2 * area.wagons;
        }
        state.board.segment_nucleums = rules.side_board.segments.each_ref().map(|s| s.nucleum);
        state.board.nucleums = rules.map.fixed_nucleums;
        state.board.taken_industry = rules.map.industry_sites.select(|site| site.rubble);
        for player in &mut state.players[..rules.players] {
            player.thaler = setup.thaler.into();
            player.gain_workers(if settings.beginner {
                setup.beginner_workers
            } else {
                setup.workers
            });
        }
        if let Experiments::Given(given) = &settings.experiments {
            let distinct = given.iter().copied().collect::<Set<_>>() & rules.decks.experiments;
            let one_each = (rules.players..=rules.seats).contains(&given.len())
                && distinct.len() as usize == given.len();
            require!(one_each, "experiments", "each seat needs a different one of the ruleset's");
            for (seat, &experiment) in rules.all_seats().zip(given) {
                state.give_experiment(rules, seat, experiment);
            }
        }
        Ok(state)
    }

    #[cold]
    #[inline(never)]
    pub(super) fn work_on_setup(&mut self, rules: &Rules, legal: &mut Choices) -> Option<Node> {
        let (board, players) = (&self.board, &self.players[..rules.players]);
        if board.market.contains(&None) {
            return self.market_draw(rules);
        }
        if players.iter().any(|player| player.contracts[CONTRACT_SPACES - 1].is_none()) {
            return self.contract_draw(rules, Stream::Initial);
        }
        if board.purple.contains(&None) {
            return self.contract_draw(rules, Stream::Purple);
        }
        if let Some(slot) = board.offer.iter().position(Option::is_none) {
            let deck =
                if slot < OFFER_SLOTS / 2 { ContractDeck::Silver } else { ContractDeck::Gold };
            return self.offer_draw(deck);
        }
        if board.milestones.contains(&None) {
            let tiles = (0..rules.milestones.count()).map(Milestone::new);
            let unused = tiles.filter(|&tile| !board.milestones.contains(&Some(tile)));
            return draw(Stream::Milestones, unused.map(Action::DrawMilestone), legal);
        }
        if (board.setup_cards.len() as usize) < SETUP_CARDS {
            let cards = rules.map.setup_cards.select::<Set<_>>(|_| true) - board.setup_cards;
            return draw(Stream::Cards, cards.iter().map(Action::DrawCard), legal);
        }
        if let Some(node) = self.work_on_experiments(rules, legal) {
            return Some(node);
        }
        if let Some(seat) = rules.barons().find(|&seat| self[seat].pool.is_empty()) {
            self.pending.push(Step::baron(seat, rules.solo().setup_job));
            return None;
        }
        let board = &mut self.board;
        (board.setup_cards, board.experiments, board.passed) = Default::default();
        self.solo.first_mining_rubble = None;
        self.phase = Phase::Play;
        self.tell(Some(self.turn_player), || EventKind::Turn);
        None
    }

    pub(super) fn reveal_card(&mut self, rules: &Rules, card: Card) {
        let face = &rules.map.setup_cards[card];
        if self.board.setup_cards.is_empty() {
            self.board.nucleums.insert(face.nucleum);
            self.pending.push(Step::Rubble { card });
        }
        self.board.setup_cards.insert(card);
        self.pending.extend(face.neutral.map(|city| Step::NeutralBuilding { city }));
    }

    pub(super) fn list_neutral_draw(
        &self,
        rules: &Rules,
        city: City,
        legal: &mut Choices,
    ) -> Option<Node> {
        let placed =
            self.board.neutral.iter().filter_map(|site| self.board.buildings[site.index()]);
        let unused = (rules.decks.neutral_buildings - placed.collect()).iter();
        let fitting = unused.filter(|&building| self.neutral_site(rules, city, building).is_some());
        draw(Stream::Neutral, fitting.map(Action::DrawBuilding), legal)
    }

    pub(super) fn neutral_site(
        &self,
        rules: &Rules,
        city: City,
        building: Building,
    ) -> Option<UrbanSite> {
        self.setup_site(rules, city, rules.buildings[building].sites)
    }

    /// A red site, else one with one icon, else any; black ones only among those allowed.
    fn setup_site(&self, rules: &Rules, city: City, allowed: Set<UrbanSite>) -> Option<UrbanSite> {
        let empty = rules.map.urban_in(Set::of(city)) - self.board.taken_urban;
        let black = empty & allowed;
        (empty & rules.map.red_urban).or(black & rules.map.one_icon).or(black).first()
    }

    pub(super) fn lay_rubble(&mut self, rules: &Rules, card: Card) {
        let face = &rules.map.setup_cards[card];
        self.board.neutral_boats |= face.boats;
        for &city in &face.coal_mine_rubble {
            let sites = rules.map.industry_in(Set::of(city)) & rules.map.coal_mines;
            self.board.taken_industry |=
                (sites - self.board.taken_industry).first().into_iter().collect();
        }
        let mut left = rules.setup.urban_rubble;
        for &city in &face.urban_rubble {
            if left > 0
                && let Some(site) = self.setup_site(rules, city, rules.map.urban_in(Set::of(city)))
            {
                self.board.taken_urban.insert(site);
                left -= 1;
            }
        }
        self.pending
            .extend(face.mining_rubble.iter().rev().map(|&city| Step::MiningRubble { city }));
    }

    pub(super) fn lay_mining_rubble(&mut self, rules: &Rules, site: IndustrySite) {
        self.board.taken_industry.insert(site);
        if rules.is_solo() {
            self.solo.first_mining_rubble.get_or_insert(site);
        }
    }

    /// Covers the site at once, and returns None, unless several are tied.
    pub(super) fn list_rubble_draw(
        &mut self,
        rules: &Rules,
        city: City,
        legal: &mut Choices,
    ) -> Option<Node> {
        let map = &rules.map;
        let used = (self.board.taken_industry & map.mining_sites).len();
        let empty = (map.industry_in(Set::of(city)) & map.mining_sites) - self.board.taken_industry;
        let empty = empty.only_if(used < rules.setup.mining_rubble.into());
        let bonus = |site: IndustrySite| map.industry_sites[site].bonus;
        let lowest = empty.iter().map(bonus).min()?;
        let poorest: Set<_> = empty.iter().filter(|&site| bonus(site) == lowest).collect();
        let tied = (poorest & map.red_industry).or(poorest);
        if tied.len() == 1 {
            self.lay_mining_rubble(rules, tied.first()?);
            return None;
        }
        draw(Stream::Rubble, tied.iter().map(Action::Rubble), legal)
    }
}
