import WarplineKit

/// A renderer of one's own, on the engine alone: the board as text, two columns to a cell.
public struct TextBoard {
    public let engine: PlayableBoard
    public private(set) var drawing = Drawing(lines: [], strokes: 0, solved: false)

    public init(_ text: String) throws {
        engine = try PlayableBoard.parse(text: text)
        try engine.setGeometry(geometry: Geometry(left: 0, top: 0, cellWidth: 2, cellHeight: 1))
    }

    /// Takes touches, in columns and rows of the text.
    public mutating func touch(_ samples: [Sample]) throws {
        drawing = try engine.feed(samples: samples)
    }

    /// Dots in capitals, and their lines in small letters.
    public func rows() throws -> [String] {
        let board = try engine.board()
        var marks: [Cell: String] = [:]
        for line in drawing.lines {
            for cell in line.cells { marks[cell] = line.label.lowercased() }
        }
        for pair in board.pairs {
            for dot in pair.dots { marks[dot] = pair.label }
        }
        return (1...board.rows).map { row in
            (1...board.cols).map { marks[Cell(row: row, col: $0)] ?? "." }.joined(separator: " ")
        }
    }
}
