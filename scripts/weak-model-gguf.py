"""Converts a Llama-shaped model in bfloat16 safetensors to 8-bit GGUF, without PyTorch: MODEL_NAME OUT.gguf"""
import json
import struct
import sys

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

model, out = sys.argv[1:]
config, tokenizer, chat = (
    json.load(open(hf_hub_download(model, name), encoding="utf-8"))
    for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
)
heads, kv_heads, layers = config["num_attention_heads"], config["num_key_value_heads"], config["num_hidden_layers"]

writer = gguf.GGUFWriter(out, "llama")
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_block_count(layers)
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(kv_heads)
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_rope_dimension_count(config["hidden_size"] // heads)

ids = tokenizer["model"]["vocab"]
special = {token["id"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(sorted(ids, key=ids.get))
writer.add_token_types([gguf.TokenType.CONTROL if n in special else gguf.TokenType.NORMAL for n in range(len(ids))])
writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)
writer.add_chat_template(chat["chat_template"])

with open(hf_hub_download(model, "model.safetensors"), "rb") as file:
    tensors = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
    data = file.read()
tensors.pop("__metadata__", None)
names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
for key, tensor in tensors.items():
    start, end = tensor["data_offsets"]
    values = (np.frombuffer(data[start:end], np.uint16).astype(np.uint32) << 16).view(np.float32).reshape(tensor["shape"])
    for part, count in (("q_proj", heads), ("k_proj", kv_heads)):
        if part in key:  # llama.cpp interleaves the two halves of each rotary head.
            values = values.reshape(count, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
    name = names.get_name(key, try_suffixes=(".weight",))
    if values.ndim == 1:
        writer.add_tensor(name, values)
    else:
        q8 = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(name, gguf.quantize(values, q8), raw_dtype=q8)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
