//! Fills in the texts of a Baron's steps and reasons. It runs only while events are made.

use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

use super::{Baron, picking::OPTION};
use crate::{
    ids::{
        Area, Building, Card, City, Contract, Effect, Id, IndustrySite, Lane, Plant, Space,
        Specialization, Tile, UrbanSite,
    },
    rules::baron::Kind,
    state::{EventKind, Message},
};

impl Baron<'_> {
    /// In a pick of this kind, makes this the reason in that place of `reasons`, unless it is empty.
    #[inline]
    pub(super) fn give_reason(&mut self, kind: Kind, place: usize, why: &str) {
        if self.state.run.told && !why.is_empty() {
            self.reasons[place] = self.fill(why, 0, Some(&self.reasons[kind as usize]));
        }
    }

    /// Tells a step whose `text` was filled in from `template`.
    pub(super) fn say(&self, text: String, template: &str, why: &str, amount: i32) {
        let rule = Some(self.fill(why, amount, Some(""))).filter(|rule| !rule.is_empty());
        let value = |name: &str, so_far| (name.to_owned(), self.field(name, amount, so_far));
        let half = field_names(why).filter(|&name| name == "half");
        let fields = field_names(template).chain(half).map(|name| value(name, None)).collect();
        let reasons = field_names(why).filter(|&name| name != "half");
        let reasons = reasons.map(|name| value(name, Some(""))).collect();
        let message = Message { text: template.into(), why: why.into(), amount, fields, reasons };
        self.state.write(Some(self.seat), EventKind::Baron { text, rule }, Some(message.into()));
    }

    pub(super) fn tell_gain(&self, why: &str, amounts: [u8; 3]) {
        if self.state.run.told && !why.is_empty() {
            let nouns = ["Thaler", if amounts[1] == 1 { "Worker" } else { "Workers" }, "VP"];
            let gains = amounts.into_iter().zip(nouns).filter(|&(amount, _)| amount > 0);
            let gains: Vec<_> = gains.map(|(amount, noun)| format!("{amount} {noun}")).collect();
            let gains = if gains.is_empty() { "nothing".into() } else { gains.join(", ") };
            self.say(format!("gains {gains}"), "", why, 0);
        }
    }

    /// Fills in a text. For a reason, `so_far` is the one that it replaces, and `{kind}` stands for
    /// the reason of that pick.
    pub(super) fn fill(&self, template: &str, amount: i32, so_far: Option<&str>) -> String {
        let mut whole = String::with_capacity(template.len());
        for (index, part) in template.split(['[', ']']).enumerate() {
            let (start, mut complete) = (whole.len(), true);
            for (place, piece) in part.split(['{', '}']).enumerate() {
                if place % 2 == 0 {
                    whole += piece;
                } else {
                    let value = self.field(piece, amount, so_far);
                    complete &= !value.is_empty();
                    whole += &value;
                }
            }
            if !complete && index % 2 == 1 {
                whole.truncate(start);
            }
        }
        whole
    }

    fn field(&self, name: &str, amount: i32, so_far: Option<&str>) -> String {
        let rules = self.rules;
        match name {
            "why" => so_far.unwrap_or("").into(),
            "option" => self.reasons[OPTION].clone(),
            "amount" => amount.to_string(),
            "tiebreak" => self
                .logic_face()
                .map_or("", |card| if card.highest { "highest" } else { "lowest" })
                .into(),
            "experiment" => self.own().experiment.map_or("", |board| rules.name(board)).into(),
            "queue" => {
                self.queue().iter().map(|&tile| rules.name(tile)).collect::<Vec<_>>().join(" ")
            }
            _ => match Kind::deserialize(StrDeserializer::<Error>::new(name)) {
                Ok(kind) if so_far.is_some() && kind != Kind::Half => {
                    self.reasons[kind as usize].clone()
                }
                Ok(kind) => self.thing(kind).map_or(String::new(), |thing| self.name(kind, thing)),
                Err(_) => String::new(),
            },
        }
    }

    fn name(&self, kind: Kind, thing: usize) -> String {
        let rules = self.rules;
        let name = match kind {
            Kind::Tile => rules.name(Tile::new(thing)),
            Kind::Half => rules.name(Effect::new(thing)),
            Kind::Building => rules.name(Building::new(thing)),
            Kind::Site => rules.name(UrbanSite::new(thing)),
            Kind::Industry => rules.name(IndustrySite::new(thing)),
            Kind::City => rules.name(City::new(thing)),
            Kind::Plant => rules.name(Plant::new(thing)),
            Kind::Rail => rules.name(Space::new(thing)),
            Kind::Way => ["", "reversed"][thing],
            Kind::Contract => rules.name(Contract::new(thing)),
            Kind::Lane => rules.name(Lane::new(thing)),
            Kind::Area => rules.name(Area::new(thing)),
            Kind::SetupCard => rules.name(Card::new(thing)),
            Kind::Specialization => rules.name(Specialization::new(thing)),
            Kind::Space => return rules.side_board.track[thing].value.to_string(),
        };
        name.into()
    }
}

/// The fields of a template, but for `amount`.
fn field_names(template: &str) -> impl Iterator<Item = &str> {
    template.split(['{', '}']).skip(1).step_by(2).filter(|&name| name != "amount")
}
