//! Inputs as bytes that compress well: every x step, then every y step, then the stomp bits.
//! A step is a zigzag varint, so a slow hand costs one small byte a tick.

use weeding::day::{Aim, Input};

pub(crate) fn encode(inputs: &[Input], bytes: &mut Vec<u8>) {
    for axis in [|aim: Aim| aim.x, |aim: Aim| aim.y] {
        let mut last = 0_i16;
        for input in inputs {
            let step = axis(input.aim).wrapping_sub(std::mem::replace(&mut last, axis(input.aim)));
            let mut zigzag = ((step << 1) ^ (step >> 15)).cast_unsigned();
            while zigzag >= 0x80 {
                bytes.push(zigzag as u8 | 0x80);
                zigzag >>= 7;
            }
            bytes.push(zigzag as u8);
        }
    }
    bytes.extend(inputs.chunks(8).map(|eight| {
        eight
            .iter()
            .rev()
            .fold(0, |byte, input| byte << 1 | u8::from(input.stomp))
    }));
}

/// `None` unless the bytes are exactly `count` inputs.
pub(crate) fn decode(bytes: &[u8], count: u32) -> Option<Vec<Input>> {
    let mut rest = bytes.iter();
    let mut axis = || -> Option<Vec<i16>> {
        let mut at = 0_i16;
        let next = |_| {
            let mut zigzag = 0_u16;
            for shift in [0, 7, 14] {
                let byte = rest.next()?;
                zigzag |= u16::from(byte & 0x7f) << shift;
                if byte & 0x80 == 0 {
                    at = at.wrapping_add((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed());
                    return Some(at);
                }
            }
            None
        };
        (0..count).map(next).collect()
    };
    let xs = axis()?;
    let ys = axis()?;
    let bits = Some(rest.as_slice()).filter(|bits| bits.len() == xs.len().div_ceil(8))?;
    let input = |(tick, (x, y)): (usize, _)| Input {
        aim: Aim { x, y },
        stomp: bits[tick / 8] >> (tick % 8) & 1 == 1,
    };
    Some(xs.into_iter().zip(ys).enumerate().map(input).collect())
}
