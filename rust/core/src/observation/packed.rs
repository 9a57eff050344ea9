//! Observations in bytes without their zeros, which are seven cells in eight.
//!
//! Each cell that is kept takes two bytes: its distance from the one before, or from cell 0, and its
//! value. A distance over 255 is bridged by cells whose value is 0.

use super::prefetch;

/// The places of the cells that are not 0, ascending.
#[inline]
pub fn nonzero_cells(cells: &[u8]) -> impl Iterator<Item = usize> {
    (0..).step_by(64).zip(cells.chunks(64)).flat_map(|(start, block)| {
        let mut kept = nonzero_bits(block);
        (0..kept.count_ones()).map(move |_| {
            let place = start + kept.trailing_zeros() as usize;
            kept &= kept - 1;
            place
        })
    })
}

/// A bit for each of up to 64 cells, gathered eight at a time without a branch.
#[inline]
fn nonzero_bits(block: &[u8]) -> u64 {
    const LOW: u64 = u64::from_le_bytes([0x7F; 8]);
    let (words, rest) = block.as_chunks();
    let last = rest.iter().rfold(0, |bits, &cell| 2 * bits + u64::from(cell != 0));
    words.iter().rfold(last, |bits, &word| {
        let word = u64::from_le_bytes(word);
        let tops = (((word & LOW) + LOW) | word) & !LOW;
        // The product has the top bit of each byte in its highest byte.
        bits << 8 | tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
    })
}

/// Appends the packed form of one observation, as the shards of self-play hold it.
pub fn pack_observation(cells: &[u8], packed: &mut Vec<u8>) {
    let mut last = 0;
    nonzero_cells(cells).for_each(|place| {
        while place - last > 255 {
            packed.extend([255, 0]);
            last += 255;
        }
        packed.extend([(place - last) as u8, cells[place]]);
        last = place;
    });
}

/// Writes what [`pack_observation`] gave to the rows of `out`, which have `size` cells each. None
/// if one has half a cell, or a cell past the end of its row.
pub fn unpack_observations(packed: &[&[u8]], size: usize, out: &mut [u8]) -> Option<()> {
    for (index, row) in out.chunks_exact_mut(size).enumerate() {
        if let Some(&later) = packed.get(index + 2) {
            prefetch(later);
        }
        let (cells, []) = packed[index].as_chunks() else { return None };
        row.fill(0);
        let mut place = 0;
        for &[distance, value] in cells {
            place += usize::from(distance);
            *row.get_mut(place)? = value;
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_distances_are_bridged() {
        let (mut cells, mut packed) = (vec![0; 1100], Vec::new());
        (cells[0], cells[255], cells[511], cells[1099]) = (1, 2, 3, 255);
        pack_observation(&cells, &mut packed);
        assert_eq!(packed, [0, 1, 255, 2, 255, 0, 1, 3, 255, 0, 255, 0, 78, 255]);
        let mut out = vec![9; 2200];
        assert_eq!(unpack_observations(&[&packed, &[]], 1100, &mut out), Some(()));
        assert_eq!(out, [cells, vec![0; 1100]].concat());
    }

    #[test]
    fn what_fits_no_row_is_refused() {
        assert_eq!(unpack_observations(&[&[4, 1]], 4, &mut [0; 4]), None);
        assert_eq!(unpack_observations(&[&[1, 1, 1]], 4, &mut [0; 4]), None);
    }
}
