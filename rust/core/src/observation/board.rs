//! What belongs to nobody: the offers, the decks and the map.

use super::{ONE, Writer, number};
use crate::{
    ids::{Id, Link, Set, Space},
    rules::{
        Color,
        layout::{COLORS, HALF_KINDS},
    },
};

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn board(&mut self) {
        self.side_board();
        self.sites();
        self.open_halves();
        let (board, at) = (&self.state.board, self.layout);
        self.part(at.neutral_boats).fill(board.neutral_boats);
        self.part(at.setup_cards).fill(board.setup_cards);
        self.part(at.revealed_experiments).fill(board.experiments);
    }

    #[inline(always)]
    fn side_board(&mut self) {
        let (rules, at) = (self.rules, self.layout);
        let (board, stock) = (&self.state.board, &self.state.stock);
        self.part(at.market).places(board.market, ONE);
        self.part(at.unseen_tiles).set(stock.tiles & rules.decks.market_tiles());
        self.part(at.offer).places(board.offer, ONE);
        self.part(at.offer).places(board.purple, ONE + board.offer.len() as u8);
        self.part(at.unseen_contracts).set(stock.contracts);
        let base = (stock.tiles & rules.decks.base_tiles).len() as u8;
        self.part(at.decks).amounts([
            base,
            stock.advanced_left,
            stock.silver_left,
            stock.gold_left,
        ]);
        for (segment, &tile) in board.milestones.iter().enumerate() {
            self.row(at.milestones, segment).one(tile);
        }
        self.part(at.segment_nucleums).flags(board.segment_nucleums);
        self.part(at.nucleums).set(board.nucleums);
        for (area, _) in rules.map.coal_areas.iter() {
            self.row(at.coal, area.index()).amounts(<[u8; 2]>::from(board.wagons(rules, area)));
        }
    }

    #[inline(always)]
    fn sites(&mut self) {
        let (state, board, at) = (self.state, &self.state.board, self.layout);
        for (icon, &sites) in board.with_icon.iter().enumerate() {
            self.row(at.site_icons, icon).set(sites);
        }
        self.part(at.site_building).overrun(board.buildings.map(number));
        let built = board.neutral | state.players.iter().map(|player| player.buildings).collect();
        for site in built {
            let building = board.buildings[site.index()];
            let need = building.map_or(0, |building| self.rules.buildings[building].need);
            self.part(at.site_need).amount(site.index(), need);
        }
        self.part(at.energized).set(board.energized);
        self.part(at.neutral).set(board.neutral);
        self.part(at.urban_rubble).set(board.taken_urban - built);
        let industry = state.players.iter().map(|player| player.industry).collect();
        self.part(at.industry_rubble).set(board.taken_industry - industry);
    }

    /// On an unfinished link, the run of tiles from each end shows one half to the gap.
    #[inline(always)]
    fn open_halves(&mut self) {
        let (state, rules, laid) = (self.state, self.rules, self.state.board.laid);
        let begun: Set<Link> = (laid & rules.map.long_spaces)
            .iter()
            .map(|space| rules.map.spaces[space].link)
            .collect();
        for link in begun - state.board.lines {
            let spaces = rules.map.links[link].spaces;
            let gaps = (spaces - laid).0;
            let (first_gap, last_gap) = (1 << gaps.trailing_zeros(), 1 << gaps.ilog2());
            let earlier = Set((1 << link.index()) - 1);
            let row = 2 * (rules.map.long_links & earlier).len() as usize;
            for (end, beside) in [first_gap >> 1, last_gap << 1].into_iter().enumerate() {
                let space = (spaces & Set::<Space>(beside)).first();
                let Some(half) = space.and_then(|space| state.half(rules, space, 1 - end)) else {
                    continue;
                };
                let mut cells = self.row(self.layout.open_halves, row + end);
                cells.flags(
                    [Color::Green, Color::White, Color::Orange, Color::Purple]
                        .map(|color| half.color.matches(color)),
                );
                cells.flag(
                    COLORS + rules.effects[half.effect].main_action().unwrap_or(HALF_KINDS - 1),
                );
                cells.amount(COLORS + HALF_KINDS, number(Some(half.effect)));
            }
        }
    }
}
