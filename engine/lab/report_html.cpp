#include <fmt/format.h>

#include "engine/content/io/files.hpp"
#include "engine/content/io/text.hpp"
#include "engine/lab/report.hpp"

namespace sandtable {
namespace {

constexpr std::size_t mostPictured = 12;
constexpr std::string_view styleSheet =
    "body{background:#12151a;color:#dde2ea;font:15px/1.5 Inter,system-ui,sans-serif;margin:2em "
    "auto;max-width:1100px;padding:0 1em}"
    "h2{font-size:1.1em;margin-top:1.8em}table{border-collapse:collapse;display:block;overflow-x:auto}td,th{"
    "padding:2px 14px 2px 0;text-align:left;white-space:pre}"
    "th,figcaption{color:#8b94a3;font-weight:400}tr+tr{border-top:1px solid "
    "#252b35}svg{width:100%}text{fill:#8b94a3;font-size:13px}figure{margin:0}code{color:#8b94a3}"
    ".grid{display:grid;grid-template-columns:repeat(auto-fit,minmax(420px,1fr));gap:1em 2em}";

std::string escaped(std::string_view text) {
    std::string out;
    for (const char c : validUtf8(text)) {
        out += std::string_view("<>&\"'").find(c) != std::string_view::npos
                   ? fmt::format("&#{};", static_cast<int>(c))
                   : std::string(1, c);
    }
    return out;
}

std::string tableOf(const ResultsSummary::Table& table) {
    std::string html = fmt::format("<section><h2>{}</h2><table>", escaped(table.title));
    for (const std::vector<std::string>& row : table.rows) {
        html += "<tr>";
        for (const std::string& cell : row) {
            html += fmt::format("<{0}>{1}</{0}>", &row == table.rows.data() ? "th" : "td", escaped(cell));
        }
        html += "</tr>\n";
    }
    return table.rows.size() > 1 ? html + "</table></section>\n" : "";
}

/// A team that is named for a colour has it, and the others take in turn the colours that are left.
const char* tintOf(const Study& study, std::size_t team) {
    using Tint = std::pair<std::string_view, const char*>;
    constexpr std::array tints{Tint{"blue", "#58a6ff"},   Tint{"orange", "#ff9248"}, Tint{"green", "#9bdb5a"},
                               Tint{"purple", "#b995f5"}, Tint{"yellow", "#f2de5c"}, Tint{"pink", "#f78fc5"},
                               Tint{"red", "#ff453a"}};
    std::vector<const char*> spare;
    std::size_t turn = team;
    for (const Tint& tint : tints) {
        if (sameWord(study.teams[team], tint.first)) {
            return tint.second;
        }
        const auto owner = std::find_if(study.teams.begin(), study.teams.end(),
                                        [&](const std::string& name) { return sameWord(name, tint.first); });
        if (owner == study.teams.end()) {
            spare.push_back(tint.second);
        } else if (owner < study.teams.begin() + static_cast<std::ptrdiff_t>(team)) {
            --turn;
        }
    }
    return spare.empty() ? "#aab2c0" : spare[turn % spare.size()];
}

std::string winPlot(const Results& results) {
    const Study& study = results.study;
    const auto x = [](double rate) { return 120 + 860 * rate; };
    std::string marks;
    int y = 0;
    for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
        marks +=
            fmt::format(R"(<text x="0" y="{}">{}</text>)", y += 22, escaped(variantName(study, variant)));
        for (std::size_t team = 0; team < study.teams.size() && !results.of(variant).empty(); ++team) {
            const Estimate rate = winRate(results.of(variant), TeamId::fromIndex(team));
            y += 16;
            marks += fmt::format(
                R"(<text x="16" y="{5}">{6}</text><path d="M{0:.1f} {3}H{1:.1f}" stroke="{4}" stroke-width="3"/><circle cx="{2:.1f}" cy="{3}" r="5" fill="{4}"/>)",
                x(rate.low), x(rate.high), x(rate.value), y, tintOf(study, team), y + 4,
                escaped(study.teams[team]));
        }
    }
    std::string axis;
    for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        axis += fmt::format(
            R"(<path d="M{0} 26V{1}" stroke="#252b35"/><text x="{0}" y="{2}" text-anchor="middle">{3:.0f}%</text>)",
            x(rate), y + 12, y + 28, rate * 100);
    }
    return fmt::format("<svg viewBox=\"0 0 1000 {}\">{}{}</svg>\n", y + 34, axis, marks);
}

std::string durationPlot(const Results& results, std::size_t variant) {
    const Tick longest = longestOf(results);
    const std::vector<int> counts = durationsOf(results.of(variant), longest, 30);
    const int most = std::max(*std::max_element(counts.begin(), counts.end()), 1);
    std::string bars;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        bars += fmt::format("M{} 100v-{}h14V100Z", 10 + 16 * i, counts[i] * 90 / most);
    }
    return fmt::format(
        R"(<figure><figcaption>{}</figcaption><svg viewBox="0 0 500 120"><path d="{}" fill="#58a6ff"/><path d="M10 100H490" stroke="#5c6573"/><text x="10" y="116">0</text>)"
        R"(<text x="250" y="116" text-anchor="middle">{:g} s</text><text x="490" y="116" text-anchor="end">{:g} s</text></svg></figure>)",
        escaped(variantName(results.study, variant)), bars, secondsAt(longest) / 2, secondsAt(longest));
}

std::string heatMap(const Results& results, std::size_t variant, HeatLayer layer, Storey storey) {
    std::array<std::string, 12> shades;
    results.heat[variant].forEachCell(layer, storey,
                                      [&](const Box& box, std::uint64_t /*count*/, float strength) {
                                          shades[static_cast<std::size_t>(strength * (shades.size() - 1))] +=
                                              fmt::format("M{:.2f} {:.2f}H{:.2f}V{:.2f}H{:.2f}Z", box.min.x,
                                                          box.min.y, box.max.x, box.max.y, box.min.x);
                                      });
    const Vec2 size = results.study.variants[variant].size;
    std::string svg = fmt::format(
        R"(<figure><figcaption>{0}{4} {1}</figcaption><svg viewBox="0 0 {2:g} {3:g}"><rect width="{2:g}" height="{3:g}" fill="#222929"/>)",
        heatLayerNames[static_cast<std::size_t>(layer)], escaped(variantName(results.study, variant)), size.x,
        size.y,
        !results.study.upperOutlines.empty() && differsByStorey(layer) ? fmt::format(", storey {}", storey)
                                                                       : "");
    for (std::size_t i = 0; i < shades.size(); ++i) {
        svg += fmt::format(
            R"svg(<path d="{}" fill="rgb(255,{},70)" opacity="{:.2f}" shape-rendering="crispEdges"/>)svg",
            shades[i], 70 + 15 * i, 0.1 + 0.08 * static_cast<double>(i));
    }
    return svg +
           (storey > 0 ? fmt::format(R"(<use href="#ground" opacity="0.25"/><use href="#storey{}"/>)", storey)
                       : R"(<use href="#ground"/>)") +
           "</svg></figure>\n";
}

/// The plan of each storey, for the heat maps to use.
std::string storeyPlans(const Study& study) {
    const auto plan = [&](const std::string& id, const std::string& path) {
        return fmt::format(
            R"(<path id="{}" d="{}" fill="#aab2c0" fill-opacity="0.45" stroke="#aab2c0" stroke-opacity="0.6" stroke-width="0.12"/>)",
            id, escaped(path));
    };
    std::string plans = plan("ground", study.outline);
    for (std::size_t i = 0; i < study.upperOutlines.size(); ++i) {
        plans += plan(fmt::format("storey{}", i + 1), study.upperOutlines[i]);
    }
    return plans;
}

/// One for each storey on which anything of the kind happened.
std::string heatMaps(const Results& results, std::size_t variant, HeatLayer layer) {
    const Heat& heat = results.heat[variant];
    std::string html;
    for (Storey storey = 0; storey < (differsByStorey(layer) ? heat.storeys() : 1); ++storey) {
        bool any = false;
        heat.forEachCell(layer, storey, [&](const Box& /*box*/, std::uint64_t /*count*/, float /*strength*/) {
            any = true;
        });
        html += any || storey == 0 ? heatMap(results, variant, layer, storey) : "";
    }
    return html;
}

/// Where the blunders of one kind gather, on every storey at once, over a list of the worst.
std::string blunderFigure(const Results& results, std::size_t variant, BlunderKind kind,
                          std::span<const SeededBlunder> all) {
    constexpr std::size_t mostDots = 400;
    constexpr std::size_t mostListed = 3;
    const Variant& own = results.study.variants[variant];
    std::string dots;
    std::string list;
    std::size_t count = 0;
    for (const SeededBlunder& found : all) {
        if (found.blunder->kind != kind || ++count > mostDots) {
            continue;
        }
        const NotableFight moment = momentOf(found);
        const std::string flags =
            escaped(fmt::format("--select {} {}", moment.soldier.value, openWith(own, moment)));
        const float radius = std::max(own.size.x, own.size.y) / 130 *
                             std::sqrt(std::clamp(found.blunder->severity(), 1.0F, 6.0F));
        dots +=
            fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.2f}"><title>{} {}</title></circle>)",
                        found.blunder->place.x, found.blunder->place.y, radius, escaped(moment.text), flags);
        list += count <= mostListed ? fmt::format("<li>{} <code>{}</code></li>", escaped(moment.text), flags)
                                    : "";
    }
    return count == 0
               ? ""
               : fmt::format(
                     R"(<figure><figcaption>{0} {1}</figcaption><svg viewBox="0 0 {2:g} {3:g}"><rect width="{2:g}" height="{3:g}" fill="#222929"/>)"
                     R"(<use href="#ground"/><g fill="#ffb347" fill-opacity="0.45">{4}</g></svg><ol>{5}</ol></figure>)",
                     titleOf(kind), escaped(variantName(results.study, variant)), own.size.x, own.size.y,
                     dots, list);
}

std::string blunderFigures(const Results& results, std::size_t variants) {
    std::string html;
    for (std::size_t variant = 0; variant < variants; ++variant) {
        const std::vector<SeededBlunder> all = blundersOf(results, variant);
        for (std::size_t kind = 0; kind < blunderKindNames.size(); ++kind) {
            html += blunderFigure(results, variant, static_cast<BlunderKind>(kind), all);
        }
    }
    return html.empty() ? "" : "<h2>Blunders</h2><div class=\"grid\">" + html + "</div>";
}

} // namespace

std::string htmlOf(const Results& results) {
    const ResultsSummary summary = summariseResults(results);
    const std::size_t pictured = std::min(results.study.variants.size(), mostPictured);
    std::string html =
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\"><head><meta "
                    "charset=\"utf-8\"><title>{}</title><style>{}</style></head><body>\n<h1>{}</h1>\n",
                    escaped(results.study.name), styleSheet, escaped(summary.headline));
    html += summary.edits.empty() ? "" : "<p>" + escaped(summary.edits) + "</p>\n";
    html += tableOf(summary.wins) + winPlot(results);
    for (const std::string& finding : summary.findings) {
        html += "<p>" + escaped(finding) + "</p>\n";
    }
    html += tableOf(summary.expectations) + "<h2>Length of a fight</h2><div class=\"grid\">";
    for (std::size_t i = 0; i < pictured; ++i) {
        html += durationPlot(results, i);
    }
    html += fmt::format(R"(</div><h2>Heat maps</h2><svg height="0"><defs>{}</defs></svg><div class="grid">)",
                        storeyPlans(results.study));
    for (std::size_t i = 0; i < pictured * heatLayerNames.size(); ++i) {
        html += heatMaps(results, i % pictured, static_cast<HeatLayer>(i / pictured));
    }
    html += "</div>" + blunderFigures(results, pictured) + "<div class=\"grid\">";
    for (const ResultsSummary::Table& table : summary.details) {
        html += tableOf(table);
    }
    return html + "</div>" + tableOf(summary.notables) + "</body></html>\n";
}

} // namespace sandtable
