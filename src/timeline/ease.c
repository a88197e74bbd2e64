#include "timeline/ease.h"

#include "base/memory.h"
#include "timeline/precision.h"

#include <string.h>

/* The dip is 10% deep at 1.70154, but the engine says 1.70158, and we match the engine. */
#define BACK_OVERSHOOT 1.70158
#define ELASTIC_PERIOD 0.3

typedef struct parameter {
    const char *key;
    size_t count;
    double defaults[KN_MAX_EASE_VALUES];
} parameter;

static const parameter rate = {"rate", 1, {2}};
static const parameter overshoot = {"overshoot", 1, {BACK_OVERSHOOT}};
static const parameter period = {"period", 1, {ELASTIC_PERIOD}};
static const parameter four_values = {"values", 4, {0, 0, 1, 1}};
static const parameter css_points = {"points", 4, {0.25, 0.1, 0.25, 1}};

static double straight(double t, const double *values)
{
    (void)values;
    return t;
}

/* A negative t has no fractional power; the curve then stays at its start. */
static double power(double t, const double *values)
{
    return kn_bounded(pow(t, values[0]));
}

static double root(double t, const double *values)
{
    return kn_bounded(pow(t, 1 / values[0]));
}

static double sine(double t, const double *values)
{
    (void)values;
    return 1 - cos(M_PI / 2 * t);
}

static double quad(double t, const double *values)
{
    (void)values;
    return t * t;
}

static double cubic(double t, const double *values)
{
    (void)values;
    return t * t * t;
}

static double quart(double t, const double *values)
{
    (void)values;
    return t * t * t * t;
}

static double quint(double t, const double *values)
{
    (void)values;
    return t * t * t * t * t;
}

static double expo(double t, const double *values)
{
    (void)values;
    return exp2(10 * (t - 1));
}

/* The engine lowers this one curve so that it starts near 0, and so it ends at 0.999. */
static double lowered_expo(double t, const double *values)
{
    return expo(t, values) - 0.001;
}

static double circ(double t, const double *values)
{
    (void)values;
    return 1 - sqrt(fmax(0, 1 - t * t));
}

static double back(double t, const double *values)
{
    return t * t * ((values[0] + 1) * t - values[0]);
}

/* Each half of backInOut is half as high, so it overshoots more to dip as deep. */
static double half_back(double t, const double *values)
{
    return back(t, &(double){1.525 * values[0]});
}

static double elastic(double t, const double *values)
{
    double length = values[0] > 0 ? values[0] : ELASTIC_PERIOD;
    return expo(t, values) * cos(2 * M_PI * (t - 1) / length);
}

static double half_elastic(double t, const double *values)
{
    return elastic(t, &(double){values[0] > 0 ? values[0] : 1.5 * ELASTIC_PERIOD});
}

static double parabola(double v, double middle, double height)
{
    return (v - middle) * (v - middle) + height;
}

static double bounce(double t, const double *values)
{
    (void)values;
    double v = 2.75 * (1 - t);
    if (v < 1)
        return 1 - parabola(v, 0, 0);
    if (v < 2)
        return 1 - parabola(v, 1.5, 3.0 / 4);
    if (v < 2.5)
        return 1 - parabola(v, 2.25, 15.0 / 16);
    return 1 - parabola(v, 2.625, 63.0 / 64);
}

static double bezier(double t, const double *values)
{
    return kn_bezier(values[0], values[1], values[2], values[3], t);
}

/* x never falls along the curve, so halving finds the point above t. Outside, it is linear. */
static double css_bezier(double t, const double *points)
{
    enum { HALVINGS = 48 };
    if (t <= 0 || t >= 1)
        return t;
    double low = 0;
    double high = 1;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        if (kn_bezier(0, points[0], points[2], 1, middle) < t)
            low = middle;
        else
            high = middle;
    }
    return kn_bezier(0, points[1], points[3], 1, (low + high) / 2);
}

typedef enum form { AS_IT_IS, MIRRORED, THERE_AND_MIRRORED } form;

typedef struct curve {
    const char *name;
    double (*shape)(double t, const double *values);
    const parameter *parameter;
    const char *reverse; /* NULL if it keeps its name */
    form form;
    bool swings;
} curve;

static const curve curves[] = {
    {.name = "linear", .shape = straight},
    {"in", power, &rate, .form = AS_IT_IS},
    {"out", root, &rate, .form = AS_IT_IS},
    {"inOut", power, &rate, .form = THERE_AND_MIRRORED},
    {"sineIn", sine, .reverse = "sineOut"},
    {"sineOut", sine, .reverse = "sineIn", .form = MIRRORED},
    {"sineInOut", sine, .form = THERE_AND_MIRRORED},
    {"quadIn", quad, .form = AS_IT_IS},
    {"quadOut", quad, .form = MIRRORED},
    {"quadInOut", quad, .form = THERE_AND_MIRRORED},
    {"cubicIn", cubic, .form = AS_IT_IS},
    {"cubicOut", cubic, .form = MIRRORED},
    {"cubicInOut", cubic, .form = THERE_AND_MIRRORED},
    {"quartIn", quart, .form = AS_IT_IS},
    {"quartOut", quart, .form = MIRRORED},
    {"quartInOut", quart, .form = THERE_AND_MIRRORED},
    {"quintIn", quint, .form = AS_IT_IS},
    {"quintOut", quint, .form = MIRRORED},
    {"quintInOut", quint, .form = THERE_AND_MIRRORED},
    {"expoIn", lowered_expo, .reverse = "expoOut"},
    {"expoOut", expo, .reverse = "expoIn", .form = MIRRORED},
    {"expoInOut", expo, .form = THERE_AND_MIRRORED},
    {"circIn", circ, .form = AS_IT_IS},
    {"circOut", circ, .form = MIRRORED},
    {"circInOut", circ, .form = THERE_AND_MIRRORED},
    {"backIn", back, &overshoot, "backOut", .swings = true},
    {"backOut", back, &overshoot, "backIn", MIRRORED, .swings = true},
    {"backInOut", half_back, &overshoot, .form = THERE_AND_MIRRORED, .swings = true},
    {"elasticIn", elastic, &period, "elasticOut", .swings = true},
    {"elasticOut", elastic, &period, "elasticIn", MIRRORED, .swings = true},
    {"elasticInOut", half_elastic, &period, .form = THERE_AND_MIRRORED, .swings = true},
    {"bounceIn", bounce, .reverse = "bounceOut", .swings = true},
    {"bounceOut", bounce, .reverse = "bounceIn", .form = MIRRORED, .swings = true},
    {"bounceInOut", bounce, .form = THERE_AND_MIRRORED, .swings = true},
    {"bezier", bezier, &four_values, .form = AS_IT_IS},
    {"cubicBezier", css_bezier, &css_points, .form = AS_IT_IS},
};

const char *kn_ease_name(size_t index)
{
    return index < KN_COUNT(curves) ? curves[index].name : NULL;
}

bool kn_ease_find(const char *name, kn_ease *out)
{
    for (size_t i = 0; i < KN_COUNT(curves); i++) {
        if (strcmp(curves[i].name, name) != 0)
            continue;
        *out = (kn_ease){.curve = i};
        if (curves[i].parameter)
            memcpy(out->values, curves[i].parameter->defaults, sizeof out->values);
        return true;
    }
    return false;
}

const char *kn_ease_parameter(const kn_ease *ease)
{
    const parameter *its = curves[ease->curve].parameter;
    return its ? its->key : NULL;
}

size_t kn_ease_value_count(const kn_ease *ease)
{
    const parameter *its = curves[ease->curve].parameter;
    return its ? its->count : 0;
}

static bool is_fraction(double number)
{
    return number >= 0 && number <= 1;
}

static const char *problem_with(const parameter *its, const double *values, size_t count)
{
    if (!its)
        return count ? "takes no parameter" : NULL;
    if (count != its->count)
        return its->count == 1 ? "takes one number" : "takes four numbers";
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i]))
            return "takes only finite numbers";
    }
    if (its == &rate && values[0] <= 0)
        return "needs a rate above 0";
    if (its == &period && values[0] < 0)
        return "needs a period of 0 or more";
    if (its == &css_points && !(is_fraction(values[0]) && is_fraction(values[2])))
        return "needs x1 and x2 between 0 and 1";
    return NULL;
}

const char *kn_ease_set(kn_ease *ease, const double *values, size_t count)
{
    const char *problem = problem_with(curves[ease->curve].parameter, values, count);
    for (size_t i = 0; !problem && i < count; i++)
        ease->values[i] = values[i];
    return problem;
}

double kn_ease_at(const kn_ease *ease, double t)
{
    const curve *its = &curves[ease->curve];
    if (t == 0 && its->shape != bezier)
        return 0;
    if (kn_nearly_equal(t, 1) && its->shape != bezier && its->shape != lowered_expo)
        return 1;

    if (its->form == AS_IT_IS)
        return kn_bounded(its->shape(t, ease->values));
    if (its->form == MIRRORED)
        return kn_bounded(1 - its->shape(1 - t, ease->values));
    if (t < 0.5)
        return kn_bounded(its->shape(2 * t, ease->values) / 2);
    return kn_bounded(1 - its->shape(2 - 2 * t, ease->values) / 2);
}

kn_ease kn_ease_reversed(const kn_ease *ease)
{
    const curve *its = &curves[ease->curve];
    kn_ease reversed = *ease;
    if (its->reverse)
        kn_ease_find(its->reverse, &reversed);
    for (size_t i = 0; i < KN_MAX_EASE_VALUES; i++)
        reversed.values[i] = ease->values[its->shape == bezier ? KN_MAX_EASE_VALUES - 1 - i : i];
    if (its->parameter == &rate)
        reversed.values[0] = 1 / ease->values[0];
    return reversed;
}

bool kn_ease_swings(const kn_ease *ease)
{
    return curves[ease->curve].swings;
}
