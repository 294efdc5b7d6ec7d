public enum State { ALIVE, DEAD, SAME }
