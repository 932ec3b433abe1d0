//! Splitting a whole number by weights.

/// Splits `total` into parts that add up to it.
/// What rounding leaves goes to the largest remainders, and among equals to the first.
pub fn apportion(total: i64, weights: &[i64]) -> Vec<i64> {
    let sum = weights.iter().sum::<i64>().max(1);
    let mut parts: Vec<i64> = weights.iter().map(|weight| total * weight / sum).collect();
    let mut by_remainder: Vec<usize> = (0..weights.len()).collect();
    by_remainder.sort_by_key(|&index| -(total * weights[index] % sum));
    let left = total - parts.iter().sum::<i64>();
    by_remainder.into_iter().take(left as usize).for_each(|index| parts[index] += 1);
    parts
}
