#pragma once

#include <compare>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace lan {

/// Row 0 is on top, column 0 on the left.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
    friend constexpr auto operator<=>(const Cell &, const Cell &) = default;
};

template <class T>
class Grid
{
public:
    using value_type = T;

    Grid() = default;
    Grid(int rows, int cols, const T &value = {})
        : m_rows(rows), m_cols(cols), m_values(std::size_t(rows) * std::size_t(cols), value)
    {
    }

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < m_rows && cell.col >= 0 && cell.col < m_cols;
    }

    decltype(auto) operator[](Cell cell) { return m_values[offset(cell)]; }
    decltype(auto) operator[](Cell cell) const { return m_values[offset(cell)]; }

    /// Every cell, row by row.
    std::vector<Cell> cells() const
    {
        std::vector<Cell> all;
        all.reserve(m_values.size());
        for (int row = 0; row < m_rows; ++row)
            for (int col = 0; col < m_cols; ++col)
                all.push_back({row, col});
        return all;
    }

    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    std::size_t offset(Cell cell) const
    {
        if (!contains(cell))
            throw std::out_of_range("cell outside the grid");
        return std::size_t(cell.row) * std::size_t(m_cols) + std::size_t(cell.col);
    }

    int m_rows = 0;
    int m_cols = 0;
    std::vector<T> m_values;
};

} // namespace lan
