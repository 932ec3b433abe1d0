//! Formats numbers for a language with ICU, since Fluent does not.

use icu_decimal::DecimalFormatter;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

pub struct NumberFormats {
    pub grouped: DecimalFormatter,
    pub ungrouped: DecimalFormatter,
}

impl Memoizable for NumberFormats {
    type Args = ();
    type Error = String;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, String> {
        let locale = Locale::try_from_str(&language.to_string()).map_err(|error| error.to_string())?;
        let format = |grouping: GroupingStrategy| {
            DecimalFormatter::try_new((&locale).into(), grouping.into()).map_err(|error| error.to_string())
        };
        Ok(Self { grouped: format(GroupingStrategy::Auto)?, ungrouped: format(GroupingStrategy::Never)? })
    }
}
