//! Why a Building, Mine, Turbine or Coal Mine cannot be built, or not there.

use super::{Decision, Reason};
use crate::{
    action::Action,
    ids::{Effect, Id, IndustrySite, Row, Set},
    play::{industrialize::PIECES, urbanize::BuildOptions},
    rules::Piece,
    state::{Industrialize, Task, Urbanize},
};

impl Decision<'_> {
    /// Where the effect may build. It is the whole map if that has no free site either.
    fn scope(&self, effect: Effect, is_free_elsewhere: bool) -> &'static str {
        match (is_free_elsewhere, self.rules.terms[effect].alongside) {
            (false, _) => "map",
            (true, false) => "network",
            (true, true) => "alongside",
        }
    }

    /// For an Urbanize that no Thaler make possible.
    pub(super) fn why_no_urbanize(&self, effect: Effect) -> Reason {
        let task = Urbanize::new(self.seat, effect);
        if task.unbuilt(self.state, self.rules).is_empty() {
            return Reason::NoneLeft { subject: "building" };
        }
        self.why_no_urban_site(task)
    }

    fn why_no_urban_site(&self, task: Urbanize) -> Reason {
        let map = &self.rules.map;
        let in_reach = task.build_options(self.state, self.rules).empty;
        let elsewhere = map.urban_in(map.all_cities) - self.state.board.taken_urban - in_reach;
        let subject = self.scope(task.effect, !elsewhere.is_empty());
        if in_reach.is_empty() {
            Reason::NoSite { subject }
        } else {
            Reason::NoFittingSite { subject }
        }
    }

    pub(super) fn why_no_building(&self, action: Action) -> Option<Reason> {
        let Self { state, rules, .. } = *self;
        let Some(Task::Urbanize(task)) = state.task.filter(|_| self.asks(action)) else {
            return None;
        };
        let options = BuildOptions { budget: u32::MAX, ..task.build_options(state, rules) };
        let cause = match action {
            Action::Build(face) if !self.player().board(rules).buildings.contains(face) => {
                Reason::Absent
            }
            Action::Build(face) if !self.player().unbuilt.contains(face) => Reason::Already,
            Action::Build(face) if !task.unbuilt(state, rules).contains(face) => Reason::WrongKind,
            Action::UrbanSite(site) if state.board.taken_urban.contains(site) => Reason::Occupied,
            Action::UrbanSite(site) if !options.empty.contains(site) => {
                Reason::OutOfReach { subject: self.scope(task.effect, true) }
            }
            Action::UrbanSite(site) if options.sites(rules, task.building?).contains(site) => {
                Reason::SimplerSite
            }
            Action::UrbanSite(_) => Reason::WrongKind,
            _ => self.why_no_urban_site(task),
        };
        self.lacks_for(action, None).or(Some(cause))
    }

    /// For an Industrialize that no Thaler or Workers make possible.
    pub(super) fn why_no_industrialize(&self, effect: Effect) -> Reason {
        let options = Industrialize::new(self.seat, effect).build_options(self.state, self.rules);
        let rows = || (0..self.rules.player_board.rows.count()).map(Row::new);
        let unbuilt = |piece: &Piece| {
            let placed = self.player().sites(*piece);
            rows().any(|row| placed[row.index()].is_none() && options.exists(*piece, row))
        };
        let pieces = PIECES.into_iter().map(|(piece, _)| piece).filter(unbuilt);
        let sites: Set<IndustrySite> =
            pieces.map(|piece| self.rules.map.sites_for(piece)).collect();
        if sites.is_empty() {
            return Reason::NoneLeft { subject: "industry" };
        }
        self.why_no_industry_site(effect, sites)
    }

    fn why_no_industry_site(&self, effect: Effect, sites: Set<IndustrySite>) -> Reason {
        let free = sites - self.state.board.taken_industry;
        Reason::NoFittingSite { subject: self.scope(effect, !free.is_empty()) }
    }

    pub(super) fn why_no_industry(&self, action: Action) -> Option<Reason> {
        let Self { state, rules, .. } = *self;
        let Some(Task::Industrialize(task)) = state.task else { return None };
        let of_row = |piece, row: Row| {
            if self.player().sites(piece)[row.index()].is_some() {
                Reason::Already
            } else if task.build_options(state, rules).exists(piece, row) {
                self.why_no_industry_site(task.effect, rules.map.sites_for(piece))
            } else {
                Reason::LockedRow
            }
        };
        let cause = match (action, task.piece, task.site) {
            (Action::Mine(row), None, _) => of_row(Piece::Mine, row),
            (Action::Turbine(row), None, _) => of_row(Piece::Turbine, row),
            (Action::CoalMine(slot), None, _) => of_row(Piece::CoalMine, slot),
            (Action::IndustrySite(site), Some(piece), None) => {
                if !rules.map.sites_for(piece).contains(site) {
                    Reason::WrongKind
                } else if state.board.taken_industry.contains(site) {
                    Reason::Occupied
                } else {
                    Reason::OutOfReach { subject: self.scope(task.effect, true) }
                }
            }
            _ => return None,
        };
        self.lacks_for(action, None).or(Some(cause))
    }
}
