import pytest
import torch

from pocketlm.build.head_loss import head_loss


@pytest.mark.parametrize("targets", [1, 130])
def test_loss_and_gradients_are_those_of_the_whole_table_of_logits(targets):
    torch.manual_seed(0)
    states, head = torch.randn(targets, 8, requires_grad=True), torch.randn(50_000, 8, requires_grad=True)
    ids, weights, rows = torch.randint(6, (targets, 3)), torch.rand(targets, 3), torch.tensor([4, 2])
    expected = -((states @ head.T).log_softmax(dim=1).gather(1, ids) * weights).sum()
    to_states, to_head = torch.autograd.grad(expected / 2, (states, head))

    found = head_loss(states, head, ids, weights, (rows, head[rows]))
    (found / 2).backward()
    torch.testing.assert_close(
        (found, states.grad, head.grad[rows]), (expected, to_states, to_head[rows]), rtol=1e-4, atol=1e-4
    )
    assert head.grad.any(dim=1).nonzero().flatten().tolist() == [2, 4]
