//! The `options!` macro, and the traits that it builds on.

use super::parameter::{Accepts, Parameter};
use super::types::OptionType;
use crate::chat::request::{OptionValue, Request};
use crate::hall::error::Result;
use crate::hall::registry::Registry;
use crate::i18n::LocalisedText;
use crate::localised;

/// All of a command's options. [`options!`](crate::options) implements it.
pub trait Options: Sized + Send + 'static {
    fn declare(registry: &Registry) -> Vec<Parameter>;

    fn parse(request: &Request, registry: &Registry) -> Result<Self>;
}

/// Declares a struct whose fields are a command's options, in the order in which Discord lists them.
///
/// A field of the type `Option<T>` may be left out. After `=` comes a number's range or a text's autocomplete:
/// `struct Pay { member: Person, amount: i64 = AMOUNT, note: Option<String> = suggested(recent_notes) }`.
#[macro_export]
macro_rules! options {
    ($(
        $(#[$doc:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$field_doc:meta])* $field:ident: $type:ty $(= $accepts:expr)?),+ $(,)?
        }
    )+) => {$(
        $(#[$doc])*
        $visibility struct $name { $($(#[$field_doc])* pub $field: $type),+ }

        impl $crate::hall::Options for $name {
            fn declare(registry: &$crate::hall::Registry) -> Vec<$crate::hall::Parameter> {
                [$(<$type as $crate::hall::Field>::declare(
                    stringify!($field),
                    // This is `Some` only for a field that has something after `=`.
                    None$(.or(Some($accepts.into())))?,
                    registry,
                )),+]
                .concat()
            }

            fn parse(
                request: &$crate::chat::request::Request,
                registry: &$crate::hall::Registry,
            ) -> $crate::hall::Result<Self> {
                Ok(Self { $($field: $crate::hall::Field::parse(
                    stringify!($field),
                    None$(.or(Some($accepts.into())))?,
                    request,
                    registry,
                )?),+ })
            }
        }
    )+};
}

/// A field of an [`options!`](crate::options) struct. `accepts` is what stands after its `=`, if anything.
pub trait Field: Sized {
    fn declare(name: &'static str, accepts: Option<Accepts>, registry: &Registry) -> Vec<Parameter>;

    fn parse(
        name: &'static str,
        accepts: Option<Accepts>,
        request: &Request,
        registry: &Registry,
    ) -> Result<Self>;
}

impl<T: OptionType> Field for Option<T> {
    fn declare(name: &'static str, accepts: Option<Accepts>, registry: &Registry) -> Vec<Parameter> {
        let accepts = accepts.unwrap_or_else(|| T::accepts(registry));
        vec![Parameter { name, required: false, accepts, involves_roles: T::INVOLVES_ROLES }]
    }

    fn parse(
        name: &'static str,
        accepts: Option<Accepts>,
        request: &Request,
        registry: &Registry,
    ) -> Result<Self> {
        let Some(value) = request.option(name) else { return Ok(None) };
        if let (Some(Accepts::Integer(Some(range))), OptionValue::Integer(number)) = (accepts, value) {
            range.check(name, *number)?;
        }
        Ok(Some(T::read(value, registry)?.ok_or_else(|| missing(name))?))
    }
}

impl<T: OptionType> Field for T {
    fn declare(name: &'static str, accepts: Option<Accepts>, registry: &Registry) -> Vec<Parameter> {
        let optional = Option::<T>::declare(name, accepts, registry);
        optional.into_iter().map(|parameter| Parameter { required: true, ..parameter }).collect()
    }

    fn parse(
        name: &'static str,
        accepts: Option<Accepts>,
        request: &Request,
        registry: &Registry,
    ) -> Result<Self> {
        Ok(Option::<T>::parse(name, accepts, request, registry)?.ok_or_else(|| missing(name))?)
    }
}

/// No options, for a handler that takes no third argument.
impl Options for () {
    fn declare(_: &Registry) -> Vec<Parameter> {
        Vec::new()
    }

    fn parse(_: &Request, _: &Registry) -> Result<Self> {
        Ok(())
    }
}

/// The options of a handler that takes a struct as its third argument.
impl<T: Options> Options for (T,) {
    fn declare(registry: &Registry) -> Vec<Parameter> {
        T::declare(registry)
    }

    fn parse(request: &Request, registry: &Registry) -> Result<Self> {
        Ok((T::parse(request, registry)?,))
    }
}

fn missing(option: &str) -> LocalisedText {
    localised!("missing-option", option = option)
}
