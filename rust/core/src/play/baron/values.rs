//! Works out a Baron's values, for one thing or as a condition on many at once.

use super::{Baron, Things, each, facts::things};
use crate::{
    ids::Set,
    rules::baron::{Kind, Term, Value},
};

impl Baron<'_> {
    pub(super) fn holds(&mut self, value: &Value) -> bool {
        self.number(value) != 0
    }

    /// The value for the things that the Baron looks at.
    pub(super) fn number(&mut self, value: &Value) -> i32 {
        match &value.term {
            &Term::Number(number) => number,
            Term::Printed(table) => {
                self.thing(table.kind).and_then(|thing| table.values.get(thing)).map_or(0, |&n| n)
            }
            &Term::Fact(fact) => self.fact(fact),
            Term::OnTop(_) => self.is_among(value, Kind::Building),
            Term::Joined(_) => self.is_among(value, Kind::City),
            &Term::HasExperiment(board) => (self.own().experiment == Some(board)).into(),
            &Term::HasSpecialization(card) => self.cards().specializations.contains(card).into(),
            &Term::Picked(kind) => self.thing(kind).is_some().into(),
            Term::Not(inner) => (!self.holds(inner)).into(),
            Term::And(parts) => parts.iter().all(|part| self.holds(part)).into(),
            Term::Or(parts) => parts.iter().any(|part| self.holds(part)).into(),
            Term::Sum(parts) => parts.iter().fold(0, |n, part| n.saturating_add(self.number(part))),
            Term::Product(parts) => {
                parts.iter().fold(1, |n, part| n.saturating_mul(self.number(part)))
            }
            Term::Less(parts) => (self.number(&parts[0]) < self.number(&parts[1])).into(),
            Term::If(parts) => {
                let branch = if self.holds(&parts[0]) { 1 } else { 2 };
                self.number(&parts[branch])
            }
            Term::Count(kind, inner) => {
                self.meeting(inner, *kind, self.all(*kind)).count_ones() as i32
            }
            &Term::Via(from, to, ref inner) => {
                let target = self.thing(from).and_then(|thing| self.linked(from, thing, to));
                target.map_or(0, |_| {
                    self.with(from, None, |baron| {
                        baron.with(to, target, |baron| baron.number(inner))
                    })
                })
            }
        }
    }

    /// Those among these things for which the value is not 0.
    pub(super) fn meeting(&mut self, value: &Value, kind: Kind, among: Things) -> Things {
        if among == 0 || !value.depends_on(kind) {
            return if among != 0 && self.holds(value) { among } else { 0 };
        }
        let found = match &value.term {
            Term::Printed(table) => Some(table.holding),
            &Term::Fact(fact) if fact.kind() == Some(kind) => self.having(fact),
            Term::OnTop(stacks) => {
                let unbuilt = self.own().unbuilt;
                let tops =
                    stacks.iter().filter_map(|stack| stack.iter().find(|&&b| unbuilt.contains(b)));
                Some(things(tops.copied().collect::<Set<_>>()))
            }
            Term::Joined(inner) if kind == Kind::City => {
                let plants = self.with(kind, None, |baron| {
                    baron.meeting(inner, Kind::Plant, baron.all(Kind::Plant))
                });
                Some(things(
                    each(plants).map(|plant| self.state.board.grid[plant]).collect::<Set<_>>(),
                ))
            }
            Term::Not(inner) => Some(!self.meeting(inner, kind, among)),
            Term::And(parts) => {
                Some(parts.iter().fold(among, |left, part| self.meeting(part, kind, left)))
            }
            Term::Or(parts) => {
                Some(parts.iter().fold(0, |met, part| met | self.meeting(part, kind, among & !met)))
            }
            Term::If(parts) if !parts[0].depends_on(kind) => {
                let branch = if self.holds(&parts[0]) { 1 } else { 2 };
                Some(self.meeting(&parts[branch], kind, among))
            }
            Term::Via(from @ (Kind::Site | Kind::Industry), Kind::City, inner) if *from == kind => {
                let cities = self.with(kind, None, |baron| {
                    baron.meeting(inner, Kind::City, baron.all(Kind::City))
                });
                let (map, cities) = (&self.rules.map, Set(cities as u32));
                Some(if kind == Kind::Site {
                    things(map.urban_in(cities))
                } else {
                    things(map.industry_in(cities))
                })
            }
            _ => None,
        };
        let one_by_one = |baron: &mut Self| {
            each(among).fold(0, |met, thing| {
                met | Things::from(baron.number_of(value, kind, thing) != 0) << thing
            })
        };
        found.unwrap_or_else(|| one_by_one(self)) & among
    }

    #[inline]
    pub(super) fn number_of(&mut self, value: &Value, kind: Kind, thing: usize) -> i32 {
        self.with(kind, Some(thing), |baron| baron.number(value))
    }

    /// For a term that `meeting` works out for all things of its kind at once.
    fn is_among(&mut self, value: &Value, kind: Kind) -> i32 {
        self.thing(kind).is_some_and(|thing| self.meeting(value, kind, 1 << thing) != 0).into()
    }
}
