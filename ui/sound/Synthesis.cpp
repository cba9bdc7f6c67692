#include "ui/sound/Synthesis.h"

#include "core/rules/Chance.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lan {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Hertz of the note this many semitones above the C over middle C.
double pitchOf(int semitones) { return 523.25 * std::exp2(semitones / 12.0); }

/// Layers decaying voices. Times are in seconds; a voice's `life` is the time to fall to a third.
class Studio
{
public:
    /// `bend` is the pitch's factor at the end.
    void tone(double at, double hertz, double life, double gain, double bend = 1)
    {
        double phase = 0;
        voice(at, life, gain, 0.001, [&](double progress) {
            phase += fullTurn * hertz * std::lerp(1.0, bend, progress) / samplesPerSecond;
            return std::sin(phase);
        });
    }

    /// Noise between two pitches.
    void hiss(double at, double low, double high, double life, double gain, double attack = 0.001)
    {
        const auto shareOf = [](double hertz) {
            return 1 - std::exp(-fullTurn * hertz / samplesPerSecond);
        };
        const double fast = shareOf(high);
        const double slow = shareOf(low);
        double once = 0;
        double twice = 0;
        double rumble = 0;
        voice(at, life, gain, attack, [&](double) {
            once += fast * (2 * share() - 1 - once);
            twice += fast * (once - twice);
            rumble += slow * (twice - rumble);
            return (twice - rumble) / std::sqrt(fast);
        });
    }

    void wood(double at, double hertz, double gain)
    {
        tone(at, hertz, 0.018, gain);
        tone(at, hertz * 2.37, 0.009, gain * 0.5);
        hiss(at, 900, 4000, 0.004, gain * 0.7);
    }

    void metal(double at, double hertz, double gain)
    {
        tone(at, hertz, 0.06, gain);
        tone(at, hertz * 1.51, 0.04, gain * 0.6);
        tone(at, hertz * 2.29, 0.02, gain * 0.4);
    }

    /// Soft mallets, one note after the other. The last one rings on.
    void tune(std::initializer_list<int> notes, double gap, double ring)
    {
        std::size_t played = 0;
        for (const int note : notes) {
            const double at = gap * double(played++);
            const double life = played == notes.size() ? ring : 0.6 * ring;
            tone(at, pitchOf(note), life, 1);
            tone(at, 2 * pitchOf(note), life / 2, 0.22);
            tone(at, 4 * pitchOf(note), life / 6, 0.1);
        }
    }

    /// From 0 to 1, the same at every start.
    double share() { return m_chance.below(10'001) / 10'000.0; }

    Samples peakingAt(float peak)
    {
        const float loudest =
            std::abs(std::ranges::max(m_samples, {}, [](float value) { return std::abs(value); }));
        for (float &sample : m_samples)
            sample *= peak / loudest;
        return std::move(m_samples);
    }

private:
    void voice(double at, double life, double gain, double attack, auto &&wave)
    {
        constexpr double livesToSilence = 6;
        const auto first = std::size_t(at * samplesPerSecond);
        const auto length = std::size_t((attack + livesToSilence * life) * samplesPerSecond);
        m_samples.resize(std::max(m_samples.size(), first + length));
        for (std::size_t index = 0; index < length; ++index) {
            const double time = double(index) / samplesPerSecond;
            const double level = time < attack ? time / attack : std::exp((attack - time) / life);
            m_samples[first + index] += float(gain * level * wave(double(index) / double(length)));
        }
    }

    SeededChance m_chance{1};
    Samples m_samples;
};

void rollDice(Studio &studio)
{
    double at = 0;
    for (int bounce = 0; bounce < 11; ++bounce) {
        studio.wood(at, 900 + 900 * studio.share(), (0.6 + 0.4 * studio.share()) * (1 - 1.6 * at));
        at += 0.012 + 0.05 * studio.share();
    }
}

void spinWheel(Studio &studio)
{
    double at = 0;
    for (int tick = 0; tick < 16; ++tick) {
        studio.wood(at, 1900, 1);
        at += 0.022 * std::pow(1.13, tick);
    }
}

void explode(Studio &studio, double at, double life)
{
    studio.hiss(at, 40, 500, life, 1, 0.004);
    studio.hiss(at, 400, 3000, life / 4, 0.4);
    studio.tone(at, 110, life * 0.7, 0.7, 0.3);
}

void bubble(Studio &studio, double from, int count)
{
    for (int index = 0; index < count; ++index)
        studio.tone(from + 0.055 * index, 380 + 500 * studio.share(), 0.016, 0.3, 1.9);
}

/// Returns its peak. What is heard at every turn is the quietest.
float perform(Sound sound, Studio &studio)
{
    switch (sound) {
    case Sound::Tap:
        studio.wood(0, 420, 1);
        return 0.4F;
    case Sound::Knock:
        studio.wood(0, 690, 0.8);
        studio.wood(0.045, 330, 1);
        return 0.5F;
    case Sound::Drop:
        studio.wood(0, 780, 1);
        studio.wood(0.125, 840, 0.45);
        studio.wood(0.19, 880, 0.2);
        return 0.45F;
    case Sound::Pencil:
        studio.hiss(0, 1800, 5000, 0.025, 1, 0.06);
        studio.hiss(0.14, 1400, 4200, 0.03, 0.9, 0.07);
        return 0.22F;
    case Sound::Dice:
        rollDice(studio);
        return 0.4F;
    case Sound::Spinner:
        spinWheel(studio);
        return 0.25F;
    case Sound::Card:
        studio.hiss(0, 1200, 7000, 0.012, 0.6, 0.07);
        studio.hiss(0.08, 300, 2500, 0.01, 1);
        return 0.28F;
    case Sound::Coins:
        studio.metal(0, 2350, 1);
        studio.metal(0.06, 2790, 0.7);
        studio.metal(0.1, 2560, 0.5);
        return 0.22F;
    case Sound::Hammer:
        studio.wood(0, 260, 0.8);
        studio.wood(0.14, 250, 1);
        return 0.5F;
    case Sound::Splash:
        studio.hiss(0, 500, 3500, 0.09, 1, 0.025);
        bubble(studio, 0.03, 4);
        return 0.35F;
    case Sound::Blast:
        explode(studio, 0, 0.11);
        return 0.55F;
    case Sound::Wreck:
        explode(studio, 0, 0.1);
        explode(studio, 0.16, 0.2);
        bubble(studio, 0.45, 8);
        return 0.6F;
    case Sound::Triumph:
        studio.tune({0, 4, 7}, 0.07, 0.13);
        return 0.3F;
    case Sound::Setback:
        studio.tune({-5, -11}, 0.11, 0.11);
        return 0.3F;
    case Sound::Turn:
        studio.tune({7, 12}, 0.09, 0.14);
        return 0.22F;
    case Sound::Message:
        studio.tone(0, pitchOf(4), 0.035, 1, 1.6);
        return 0.25F;
    case Sound::Refusal:
        studio.tune({-17, -17}, 0.09, 0.04);
        return 0.3F;
    case Sound::Victory:
        studio.tune({-5, 0, 4, 7, 4, 7, 12}, 0.11, 0.28);
        return 0.42F;
    case Sound::GameOver:
        studio.tune({2, -1, -5, -12}, 0.16, 0.25);
        return 0.32F;
    }
    Q_UNREACHABLE();
}

} // namespace

Samples synthesise(Sound sound)
{
    Studio studio;
    const float peak = perform(sound, studio);
    return studio.peakingAt(peak);
}

} // namespace lan
