//! Constants, number types, and the few functions and methods that are understood.

use crate::formats::vocabulary::{NameTable, Unit, is_among, last_segment, look_up, plain};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_3, FRAC_PI_4, FRAC_PI_6, FRAC_PI_8, PI, TAU};

const CONSTANTS: NameTable<f64> = &[
    ("pi π", PI),
    ("tau 2pi two_pi twopi", TAU),
    ("frac_pi_2 pi_2 half_pi piover2", FRAC_PI_2),
    ("frac_pi_3", FRAC_PI_3),
    ("frac_pi_4 pi_4 quarter_pi piover4", FRAC_PI_4),
    ("frac_pi_6", FRAC_PI_6),
    ("frac_pi_8", FRAC_PI_8),
    ("nan", f64::NAN),
    ("inf infinity", f64::INFINITY),
];

const NUMBER_TYPES: NameTable<NumberType> = &[
    ("float32 f32 single f4 float32array floattensor", NumberType::Single),
    ("float float64 f64 double f8 float64array doubletensor", NumberType::Double),
    ("float16 bfloat16 half long", NumberType::Coarse),
    ("int intp int0 int8 int16 int32 int64 uint uintp uint0 uint8 uint16 uint32 uint64", NumberType::Coarse),
];

const FUNCTIONS: NameTable<Function> = &[
    ("toradians deg2rad degtorad", Function::ConvertTo(Unit::Radians)),
    ("todegrees rad2deg radtodeg", Function::ConvertTo(Unit::Degrees)),
    ("fromradians", Function::Angle(Unit::Radians)),
    ("fromdegrees", Function::Angle(Unit::Degrees)),
];

/// In these, `degrees(90)` makes an angle of 90 degrees. In a module of mathematics it converts radians.
const ANGLE_TYPES: &str = "rot* *angle sf";

const METHODS: NameTable<MethodEffect> = &[
    ("cuda cpu numpy detach double tolist tovec clone copy into unwrap", MethodEffect::Nothing),
    ("float", MethodEffect::CastToSingle),
    ("astype", MethodEffect::CastToArgument),
    ("to", MethodEffect::MoveOrCast),
    ("reshape view", MethodEffect::Reshape),
];

/// Methods that ask about two shapes, and change neither.
const TESTS: &str = "intersects intersect intersection overlaps colliderect contains encloses touches";

/// The type that a `dtype` or a cast gives to the numbers within it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberType {
    Double,
    Single,
    /// An integer or a float narrower than f32.
    Coarse,
}

/// A function or a method of one number.
#[derive(Clone, Copy)]
pub enum Function {
    ConvertTo(Unit),
    /// The number is in this unit.
    Angle(Unit),
    Cast(NumberType),
}

/// What a method does to the array before it.
#[derive(Clone, Copy)]
pub enum MethodEffect {
    Nothing,
    CastToSingle,
    CastToArgument,
    /// PyTorch's `.to(...)` takes a device or a type.
    MoveOrCast,
    Reshape,
}

/// A constant under any path, such as `np.` or `std::f32::consts::`, and its type.
pub fn constant(path: &str) -> Option<(f64, NumberType)> {
    let path = path.to_lowercase();
    let name = path.rsplit(['.', ':']).next()?;
    let value = look_up(CONSTANTS, name.trim_start_matches("m_").trim_start_matches("cv_").trim_start_matches("b2_"))?;
    let is_single = path.contains("f32") || path.starts_with("mathf.");
    Some((value, if is_single { NumberType::Single } else { NumberType::Double }))
}

pub fn is_test(method: &str) -> bool {
    is_among(TESTS, &plain(method))
}

impl NumberType {
    pub fn named(path: &str) -> Option<Self> {
        if path == "torch.float" { Some(Self::Single) } else { look_up(NUMBER_TYPES, &last_segment(path)) }
    }
}

impl Function {
    pub fn named(path: &str) -> Option<Self> {
        let name = last_segment(path);
        let Some(unit) = Unit::named(&name) else {
            return look_up(FUNCTIONS, &name).or_else(|| NumberType::named(path).map(Self::Cast));
        };
        let owner = path.rsplit(['.', ':']).filter(|segment| !segment.is_empty()).nth(1).unwrap_or_default();
        let is_module = !owner.starts_with(char::is_uppercase) || owner.contains("Math");
        if is_among(ANGLE_TYPES, &plain(owner)) || path.ends_with("Deg") || path.ends_with("Rad") {
            Some(Self::Angle(unit))
        } else {
            (is_module && (path.ends_with("radians") || path.ends_with("degrees"))).then_some(Self::ConvertTo(unit))
        }
    }
}

impl MethodEffect {
    pub fn named(path: &str) -> Option<Self> {
        look_up(METHODS, &last_segment(path))
    }
}
