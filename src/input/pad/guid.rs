//! SDL's identifier for a model of pad.

use std::fmt;

/// Eight little-endian words. A pad with no vendor has its name in place of the last six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guid([u16; 8]);

const BUS: usize = 0;
const CRC: usize = 1;
const VENDOR: usize = 2;
const PRODUCT: usize = 4;
const VERSION: usize = 6;
/// The name's bytes, where it stands in for the ids. A zero follows them.
const NAME: std::ops::Range<usize> = 4..15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UsbId {
    pub vendor: u16,
    pub product: u16,
}

/// How well a mapping's GUID fits a pad's, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    OtherVersion,
    OtherVersionAndSameName,
    SameVersion,
    SameVersionAndName,
}

impl Guid {
    pub fn new(bus: u16, id: UsbId, version: u16, name: &str) -> Self {
        let mut bytes = [0; 16];
        for (byte, letter) in bytes[NAME].iter_mut().zip(name.bytes()) {
            *byte = letter;
        }
        let mut guid = match id.vendor {
            0 => Self::from_bytes(bytes),
            _ => Self([0; 8])
                .with(VENDOR, id.vendor)
                .with(PRODUCT, id.product)
                .with(VERSION, version),
        };
        guid.0[BUS] = bus;
        guid.with_crc(crc16(name))
    }

    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(std::array::from_fn(|word| u16::from_le_bytes([bytes[2 * word], bytes[2 * word + 1]])))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_hex = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        let number = u128::from_str_radix(text, 16).ok().filter(|_| is_hex)?;
        Some(Self::from_bytes(number.to_be_bytes()))
    }

    /// The checksum of the pad's name, which tells apart models that share their ids.
    pub fn with_crc(self, crc: u16) -> Self {
        self.with(CRC, crc)
    }

    /// Zero for a pad that has none.
    pub fn usb_id(self) -> UsbId {
        let has_ids = self.0[VENDOR + 1] == 0 && self.0[PRODUCT + 1] == 0;
        let id = UsbId { vendor: self.0[VENDOR], product: self.0[PRODUCT] };
        if has_ids { id } else { UsbId::default() }
    }

    pub fn version(self) -> u16 {
        self.0[VERSION]
    }

    /// `None` if a mapping with this GUID is not for that pad.
    pub fn fit(self, pad: Self) -> Option<Fit> {
        let has_name = self.0[CRC] != 0;
        let pad = if has_name { pad } else { pad.with_crc(0) };
        let UsbId { vendor, product } = pad.usb_id();
        if self == pad {
            Some(if has_name { Fit::SameVersionAndName } else { Fit::SameVersion })
        } else if vendor != 0 && product != 0 && self.with(VERSION, pad.version()) == pad {
            Some(if has_name { Fit::OtherVersionAndSameName } else { Fit::OtherVersion })
        } else {
            None
        }
    }

    fn with(mut self, word: usize, value: u16) -> Self {
        self.0[word] = value;
        self
    }
}

impl fmt::Display for Guid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|word| write!(out, "{:04x}", word.swap_bytes()))
    }
}

/// CRC-16/ARC.
fn crc16(text: &str) -> u16 {
    const POLYNOMIAL: u16 = 0xa001;
    let shift = |crc: u16, _| if crc & 1 == 1 { (crc >> 1) ^ POLYNOMIAL } else { crc >> 1 };
    text.bytes().fold(0, |crc, byte| (0..8).fold(crc ^ u16::from(byte), shift))
}
