//! The names by which the command line takes the program's enums.

use crate::diagram::{Overlay, Theme};
use crate::formats::Convention;
use crate::lessons::Starter;
use crate::referee::ShapeSet;
use crate::wording::Language;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::EnumMessage;

macro_rules! value_enum {
    ($type:ty { $($variant:ident => $name:literal $(.$method:ident($argument:expr))*,)* }) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),*]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(match self {
                    $(Self::$variant => PossibleValue::new($name)$(.$method($argument))*,)*
                })
            }
        }
    };
}

value_enum!(Theme {
    Light => "light",
    Dark => "dark",
});

value_enum!(Language {
    En => "en".help("English"),
    Zh => "zh".help("Simplified Chinese"),
});

value_enum!(Starter {
    Python => "python".alias("py"),
    Javascript => "javascript".aliases(["js", "node"]),
    Cpp => "cpp".alias("c++"),
    Csharp => "csharp".aliases(["c#", "cs"]),
    Rust => "rust".alias("rs"),
    Lua => "lua",
});

value_enum!(ShapeSet {
    Rectangles => "rectangles".help("ax ay aw ah aangle bx by bw bh bangle"),
    Polygons => "polygons".help("n x y x y ... m x y x y ...: convex and counter-clockwise"),
    Circles => "circles".help("ax ay aw ah aangle bx by radius"),
});

impl ValueEnum for Overlay {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::PUBLIC
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.get_documentation().into_iter().fold(PossibleValue::new(self.name()), PossibleValue::help))
    }
}

impl ValueEnum for Convention {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (flag, aliases) = self.flags().split_first()?;
        let mut help = Language::En.say(&self.summary());
        help.get_mut(..1)?.make_ascii_uppercase();
        if !aliases.is_empty() {
            help += &format!(" (also: {})", aliases.join(", "));
        }
        Some(PossibleValue::new(flag).aliases(aliases).help(help))
    }
}
