//! Goes through what a Baron's rule says to do.

use tinyvec::ArrayVec;

use super::{Baron, Flow, each};
use crate::{
    ids::{Effect, Id, Job, Tile},
    rules::{
        MAX_PENDING,
        baron::{Deed, Kind, Value},
    },
    state::{Menu, Phase, Step, raise},
};

impl Baron<'_> {
    pub(super) fn run(&mut self, deeds: &[Deed]) -> Flow {
        for deed in deeds {
            let (holds, then, otherwise) = match deed {
                Deed::If(when, then, otherwise) => (self.holds(when), then, otherwise),
                Deed::Pick(kind, steps, why, then, otherwise) => {
                    (self.pick(*kind, steps, why)?, then, otherwise)
                }
                &Deed::Do(operation) => {
                    self.operate(operation)?;
                    continue;
                }
                _ => {
                    self.has_side_effects = true;
                    if self.state.run.told || !matches!(deed, Deed::Say(..)) {
                        self.carry_out(deed)?;
                    }
                    continue;
                }
            };
            let branch = if holds { then } else { otherwise };
            if !branch.is_empty() {
                self.run(branch)?;
            }
        }
        Ok(())
    }

    /// Out of line, so that `run` needs only a small frame.
    #[inline(never)]
    fn carry_out(&mut self, deed: &Deed) -> Flow {
        match deed {
            Deed::If(..) | Deed::Pick(..) | Deed::Do(_) => unreachable!("`run` has these"),
            Deed::Say(text, why, amount) => {
                let amount = self.number(amount);
                self.say(self.fill(text, amount, None), text, why, amount);
            }
            Deed::Gain(cause, why, thaler, workers, vp) => {
                let [thaler, workers, vp] = [thaler, workers, vp].map(|value| self.amount(value));
                self.tell_gain(why, [thaler, workers, vp]);
                let own = &mut self.state[self.seat];
                raise(&mut own.thaler, u32::from(thaler));
                own.gain_workers(workers.min(own.reserve));
                self.state.gain_vp(self.rules, self.seat, vp.into(), *cause);
            }
            Deed::Pay(cause, thaler) => {
                let price = self.amount(thaler).into();
                self.state[self.seat].thaler = self.own().thaler.saturating_sub(price);
                self.state.tell_changes(*cause);
            }
            Deed::Enqueue(when) => {
                let tiles = self.filter(when, Kind::Tile, super::facts::things(self.loose_tiles()));
                each(tiles)
                    .enumerate()
                    .for_each(|(place, tile)| self.enqueue(place, Tile::new(tile)));
            }
            Deed::Next(jobs, times, following) => {
                let (times, mut tile) = (self.amount(times), self.thing(Kind::Tile));
                if *following {
                    tile = tile.and_then(|tile| self.linked(Kind::Tile, tile, Kind::Tile));
                }
                let steps = jobs.iter().rev().cycle().take(jobs.len() * usize::from(times));
                for &job in steps.take(MAX_PENDING) {
                    self.with(Kind::Tile, tile, |baron| baron.push_job(job));
                }
            }
            Deed::Resolve(priority, subsidize) => self.resolve(priority, subsidize)?,
        }
        Ok(())
    }

    fn amount(&mut self, value: &Value) -> u8 {
        self.number(value).clamp(0, u8::MAX.into()) as u8
    }

    /// Nothing, if the job cannot be pending in this phase or lacks its subject.
    fn push_job(&mut self, job: Job) {
        let (solo, in_setup) = (self.solo, self.state.phase == Phase::Setup);
        let (face, seat) = (&solo.jobs[job], self.seat);
        let fits = if in_setup { face.in_setup && job != solo.setup_job } else { face.in_play };
        if fits && face.subject.is_none_or(|kind| self.thing(kind).is_some()) {
            let named = |kind| self.thing(kind).filter(|_| face.subject == Some(kind));
            let (tile, site) = (named(Kind::Tile).map(Id::new), named(Kind::Site).map(Id::new));
            self.push(Step::Baron { seat, job, tile, site, city: named(Kind::City).map(Id::new) });
        }
    }

    /// Main actions become steps. So do the other halves, together, unless there is no main action.
    fn resolve(&mut self, priority: &Value, subsidize: &[Deed]) -> Flow {
        let (rules, solo, matched) = (self.rules, self.solo, self.matched);
        let tile = self.id::<Tile>(Kind::Tile).filter(|_| matched.is_empty());
        let of_tile = tile.into_iter().flat_map(|tile| rules.tiles[tile].effects.iter().copied());
        let mut halves = ArrayVec::<[(i32, usize, usize); 4]>::new();
        for (order, half) in matched.iter().chain(of_tile).enumerate().take(4) {
            halves.push((self.number_of(priority, Kind::Half, half.index()), order, half.index()));
        }
        halves.sort_unstable();
        let halves = halves.iter().map(|&(.., half)| Effect::new(half));
        let job_of = |half| solo.actions[half];
        let mut others = halves.clone().filter(|&half| job_of(half).is_none());
        if self.state.phase == Phase::Setup {
            return Ok(());
        }
        if others.clone().count() == halves.len() {
            return others.try_for_each(|half| {
                self.with(Kind::Half, Some(half.index()), |baron| baron.run(subsidize))
            });
        }
        let (first, effects) =
            (halves.clone().position(|half| job_of(half).is_none()), others.collect::<Menu<4>>());
        for (place, half) in halves.enumerate().rev() {
            match job_of(half) {
                Some(job) => self.push_job(job),
                None if Some(place) == first => {
                    self.push(Step::BaronActions { seat: self.seat, effects })
                }
                None => {}
            }
        }
        Ok(())
    }
}
