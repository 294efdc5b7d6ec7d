class Solution {
public:
  void gameOfLife(vector<vector<int>>& board) {
    auto old = board;
    int rows = old.size(), columns = old[0].size();
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) {
        int block = 0;
        for (int i = max(r - 1, 0); i < min(r + 2, rows); i++)
          for (int j = max(c - 1, 0); j < min(c + 2, columns); j++) block += old[i][j];
        board[r][c] = block == 3 || (block == 4 && old[r][c]);
      }
  }
};
