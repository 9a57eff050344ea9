//! Costs, what a seat can afford, and the conversions that get it there.

use super::not_listed;
use crate::{
    action::{Action, Choices},
    ids::{Id, Row, Seat, Set},
    rules::MAX_ROWS,
    state::{Player, State, Task, raise},
};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Cost {
    pub thaler: u32,
    pub workers: u32,
}

impl Cost {
    pub fn thaler(thaler: u32) -> Self {
        Self { thaler, workers: 0 }
    }
}

/// What a seat could raise by converting.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Means {
    /// Thaler, Workers and cubes together: each pays for one unit of a cost.
    pub units: u32,
    pub workers: u32,
}

impl Means {
    #[inline]
    pub fn cover(self, cost: Cost) -> bool {
        (cost.workers <= self.workers) & (cost.thaler + cost.workers <= self.units)
    }
}

impl Player {
    #[inline]
    pub(crate) fn means(&self) -> Means {
        self.means_with(self.cubes())
    }

    /// What the seat could raise if it had only this many cubes to convert.
    #[inline]
    pub(super) fn means_with(&self, cubes: u32) -> Means {
        let supply = u32::from(self.workers);
        Means {
            units: self.thaler + supply + cubes,
            workers: supply + cubes.min(self.reserve.into()),
        }
    }

    #[inline]
    pub(super) fn holds(&self, cost: Cost) -> bool {
        cost.thaler <= self.thaler && cost.workers <= self.workers.into()
    }

    #[inline]
    pub(super) fn pay(&mut self, cost: Cost) {
        self.thaler -= cost.thaler;
        self.workers -= cost.workers as u8;
        self.reserve += cost.workers as u8;
    }

    pub(super) fn convert(&mut self, action: Action) {
        match action {
            Action::ConvertWorker => {
                self.pay(Cost { thaler: 0, workers: 1 });
                raise(&mut self.thaler, 1);
            }
            Action::ConvertUranium(row) => {
                self.uranium[row.index()] -= 1;
                self.gain_workers(1);
            }
            _ => not_listed(action),
        }
    }
}

impl State {
    /// Lists the conversions toward a cost that the seat can afford but does not hold. None of them
    /// makes it unaffordable.
    pub(super) fn list_conversions_for(&self, seat: Seat, cost: Cost, legal: &mut Choices) {
        let (worker, rows) = self.convertible(seat);
        legal.push_if(worker & (cost.thaler > self[seat].thaler), Action::ConvertWorker);
        legal.add(Action::ConvertUranium, rows);
    }

    /// Whether the seat has a Worker to convert, and the rows with a cube that is not being burnt.
    #[inline]
    pub(super) fn convertible(&self, seat: Seat) -> (bool, Set<Row>) {
        let (player, committed) = (&self[seat], self.cubes_to_burn());
        let spare = |row| Set::of(Row::new(row)).only_if(player.uranium[row] > committed[row]);
        (player.workers > 0, (0..MAX_ROWS).map(spare).collect())
    }

    /// The cubes that the action under way burns, by row.
    fn cubes_to_burn(&self) -> [u8; MAX_ROWS] {
        match self.task {
            Some(Task::Energize(task)) => task.burnt(),
            _ => [0; MAX_ROWS],
        }
    }
}
