#include "engine/ultimate/pool.h"
#include "support/test.h"

TEST(a_full_pool_leaves_the_node_a_leaf) {
    ttt_node nodes[5] = {0}, root = {0};
    ttt_pool pool = {.nodes = nodes, .capacity = TTT_COUNT(nodes)};
    assert_true(ttt_pool_take(&pool, &root, 3));
    assert_false(ttt_pool_take(&pool, &nodes[0], 3));
    assert_int_equal(nodes[0].child_count, 0);
    assert_true(ttt_pool_take(&pool, &nodes[0], 2));
}

TEST(a_whole_subtree_is_used_again_and_only_once) {
    ttt_node nodes[6] = {0}, root = {0}, others[4] = {0};
    ttt_pool pool = {.nodes = nodes, .capacity = TTT_COUNT(nodes)};
    assert_true(ttt_pool_take(&pool, &root, 2));
    assert_true(ttt_pool_take(&pool, &nodes[0], 2));
    assert_true(ttt_pool_take(&pool, &nodes[1], 2));
    ttt_pool_give_back(&pool, &root);
    assert_int_equal(root.child_count, 0);

    unsigned taken = 0;
    for (int i = 0; i < 3; i++) {
        assert_true(ttt_pool_take(&pool, &others[i], 2));
        taken |= 3U << others[i].children;
    }
    assert_int_equal(taken, 0x3f);
    assert_false(ttt_pool_take(&pool, &others[3], 2));
}

RUN_TESTS(CASE(a_full_pool_leaves_the_node_a_leaf),
          CASE(a_whole_subtree_is_used_again_and_only_once))
