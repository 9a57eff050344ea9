//! What belongs to nobody: the offers, the decks and the map. `Sources::update` must cover all
//! that is read here.

use super::{Changes, ONE, Part, Writer, number, rewrite};
use crate::{
    ids::{Id, IndustrySite, Set, Space, UrbanSite},
    rules::{
        Color,
        layout::{COLORS, HALF_KINDS},
    },
};

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn board(&mut self, changes: &Changes) {
        let at = self.layout;
        if changes.side_board {
            rewrite!(self, at.market.start..at.site_icons.start, self.side_board());
        }
        if changes.sites {
            rewrite!(self, at.site_icons.start..at.open_halves.start, self.sites());
        }
        if changes.links {
            rewrite!(self, at.open_halves.start..at.action.start, {
                let board = &self.state.board;
                self.open_halves();
                self.part(at.neutral_boats).fill(board.neutral_boats);
                self.part(at.setup_cards).fill(board.setup_cards);
                self.part(at.revealed_experiments).fill(board.experiments);
            });
        }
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
        let players = || self.state.players.iter();
        let buildings: Set<UrbanSite> = players().map(|player| player.buildings).collect();
        let industry: Set<IndustrySite> = players().map(|player| player.industry).collect();
        let (board, at) = (&self.state.board, self.layout);
        for (icon, &sites) in board.with_icon.iter().enumerate() {
            self.row(at.site_icons, icon).set(sites);
        }
        self.part(at.site_building).overrun(board.buildings.map(number));
        let built = board.neutral | buildings;
        for site in built {
            let building = board.buildings[site.index()];
            let need = building.map_or(0, |building| self.rules.buildings[building].need);
            self.part(at.site_need).amount(site.index(), need);
        }
        self.part(at.energized).set(board.energized);
        self.part(at.neutral).set(board.neutral);
        self.part(at.urban_rubble).set(board.taken_urban - built);
        self.part(at.industry_rubble).set(board.taken_industry - industry);
    }

    /// On an unfinished link, the run of tiles from each end shows one half to the gap.
    #[inline(always)]
    fn open_halves(&mut self) {
        let (mut railways, mut wild) = (Set::EMPTY, Set::EMPTY);
        for player in &self.state.players {
            railways |= player.railways;
            wild |= player.railways.only_if(player.modifiers.wild_railways());
        }
        let (board, rules) = (&self.state.board, self.rules);
        let (laid, [firsts, lasts]) = (board.laid & rules.map.long_spaces, self.layout.link_ends);
        let backwards = [laid, lasts, firsts].map(|spaces| spaces.0.reverse_bits());
        let run_ends = [run_ends([laid.0, firsts.0, lasts.0]), run_ends(backwards).reverse_bits()];
        for (end, spaces) in run_ends.into_iter().enumerate() {
            for space in Set::<Space>(spaces) & railways {
                let Some(tile) = board.railways[space.index()] else { continue };
                let (face, side) =
                    (&rules.tiles[tile], (1 - end) ^ usize::from(board.reversed.contains(space)));
                let color = if wild.contains(space) { Color::Wild } else { face.colors[side] };
                let effect = face.effects[side];
                let link = (firsts.0 << (63 - space.index())).count_ones() as usize - 1;
                let mut cells = self.row(self.layout.open_halves, 2 * link + end);
                cells.amounts(COLOR_FLAGS[color as usize]);
                cells.flag(COLORS + rules.effects[effect].main_action().unwrap_or(HALF_KINDS - 1));
                cells.amount(COLORS + HALF_KINDS, number(Some(effect)));
            }
        }
    }
}

/// By [`Color`]: green, white, orange and purple, which a wild half all matches.
const COLOR_FLAGS: [[u8; COLORS]; COLORS + 1] =
    [[ONE, 0, 0, 0], [0, ONE, 0, 0], [0, 0, ONE, 0], [0, 0, 0, ONE], [ONE; COLORS]];

/// The last space of each run of tiles that starts at a link's first space and ends at a gap.
#[inline(always)]
fn run_ends([laid, firsts, lasts]: [u64; 3]) -> u64 {
    // Adding a link's first space carries through its run, and stops within the link.
    let gaps = ((laid & !lasts) + firsts) & !laid;
    (gaps & !firsts) >> 1
}
