//! Numbers, short enough for a picture.

/// "1,550", and from ten million on with a unit, rounded towards zero: "12.3M".
pub fn amount(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, magnitude(number))
}

/// "+2" or "−2".
pub fn change(number: i64) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, magnitude(number))
}

/// "$1,000" or "−$200".
pub fn dollars(number: i64) -> String {
    format!("{}${}", if number < 0 { "−" } else { "" }, magnitude(number))
}

fn magnitude(number: i64) -> String {
    let number = number.unsigned_abs();
    if number < 10_000_000 {
        return grouped(number);
    }
    let (unit, suffix) = match number.ilog10() {
        ..9 => (10_u64.pow(6), 'M'),
        9..12 => (10_u64.pow(9), 'B'),
        _ => (10_u64.pow(12), 'T'),
    };
    match (number / unit, number % unit / (unit / 10)) {
        (whole @ ..100, tenths @ 1..) => format!("{whole}.{tenths}{suffix}"),
        (whole, _) => format!("{}{suffix}", grouped(whole)),
    }
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
