//! The position's hash.

use std::hash::{Hash, Hasher};

use super::{State, luck::mix};

impl State {
    /// A hash of the position without its turn count and settings, the same on every platform.
    pub fn key(&self) -> u64 {
        let mut hasher = PortableHasher(0);
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// Widens every integer to 64 bits, so that neither byte order nor pointer width shows.
struct PortableHasher(u64);

macro_rules! widen {
    ($($method:ident: $int:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $int) {
            self.write_u64(value as u64);
        }
    )*};
}

impl Hasher for PortableHasher {
    widen!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize, write_isize: isize);

    #[inline]
    fn write_u64(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write_u128(&mut self, value: u128) {
        self.write_u64(value as u64);
        self.write_u64((value >> 64) as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    fn finish(&self) -> u64 {
        mix(self.0)
    }
}
