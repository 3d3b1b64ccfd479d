// The lists and limits that TypeScript needs before any core is running. The build calls `tables`
// once, and writes what it returns as the module `#tables`, with exact types.
#include "construct/methods.hpp"
#include "firmware/table.hpp"
#include "network/layered.hpp"
#include "target/polyline.hpp"
#include "train/plan.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

/// Where a slider stops: at every grid of up to 100 cells a side, and then at every tenth.
val grid_sizes(const Method& method) {
    val sizes = val::array();
    for (std::size_t n = 1; method.grid_neurons(n) <= method.most_neurons; n += n < 100 ? 1 : 10) {
        sizes.call<void>("push", method.grid_neurons(n));
    }
    return sizes;
}

val method_rows(int inputs) {
    val rows = val::object();
    for (const Method& method : methods()) {
        if (method.inputs() != inputs) {
            continue;
        }
        val options = val::array();
        for (const std::string_view option : method.options) {
            if (!option.empty()) {
                options.call<void>("push", std::string(option));
            }
        }
        val row = val::object();
        row.set("neuronsPerCell", method.neurons_per_cell);
        row.set("mostNeurons", method.most_neurons);
        row.set("options", options);
        if (method.grid_neurons != nullptr) {
            row.set("gridSizes", grid_sizes(method));
        }
        rows.set(std::string(method.name), row);
    }
    return rows;
}

val activation_rows() {
    val rows = val::object();
    for (const ActivationRow& activation : activations()) {
        val row = val::object();
        row.set("piecewiseLinear", activation.lines != nullptr);
        row.set("trainable", activation.trainable);
        rows.set(std::string(activation.name), row);
    }
    return rows;
}

val list_of(std::span<const std::string_view> names) {
    val list = val::array();
    for (const std::string_view name : names) {
        list.call<void>("push", std::string(name));
    }
    return list;
}

val number_type_rows() {
    val rows = val::object();
    for (const NumberType& type : number_types()) {
        val row = val::object();
        row.set("bits", type.bits);
        row.set("least", type.codes.lo);
        row.set("most", type.codes.hi);
        rows.set(std::string(type.name), row);
    }
    return rows;
}

val limits() {
    val most = val::object();
    most.set("neurons", most_neurons);
    most.set("weights", most_weights);
    most.set("layers", most_layers);
    most.set("ridges", most_ridges);
    most.set("rows", most_rows);
    most.set("trainedNeurons", most_trained_neurons);
    most.set("trainedLayers", most_trained_layers);
    most.set("samples", most_samples);
    most.set("tableEntries", most_table_entries);
    return most;
}

val tables() {
    val all = val::object();
    all.set("METHODS", method_rows(1));
    all.set("SURFACE_METHODS", method_rows(2));
    all.set("ACTIVATIONS", activation_rows());
    all.set("OPTIMIZERS", list_of(optimizer_names));
    all.set("STARTS", list_of(start_names));
    all.set("NUMBER_TYPES", number_type_rows());
    all.set("MOST", limits());
    return all;
}

} // namespace

EMSCRIPTEN_BINDINGS(tables) { function("tables", tables); }

} // namespace uat::wasm
